format: 1
id: router
title: Choose a voice assistant's next step
version: "1.0"
provenance: model
max_drop: 3
