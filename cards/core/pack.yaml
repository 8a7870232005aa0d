format: 1
id: core
title: Everyday moments of a voice-memo app
version: "1.0"
provenance: model
