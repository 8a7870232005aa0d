format: 1
id: screen
title: Pick the on-screen element that a spoken request means
version: "1.0"
provenance: model
