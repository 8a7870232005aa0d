format: 1
id: hard
title: Voice memos that need knowledge, reasoning or context, where rules fall short
version: "1.0"
provenance: model
