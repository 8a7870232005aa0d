format: 1
id: errands
title: A sample pack
version: "1"
provenance: model
cards: [outing]
