format: 1
id: structured
title: The nine core moments, each answered as one JSON object
version: "1.0"
provenance: model
layer: structured
