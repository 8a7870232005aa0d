format: 1
id: lists
title: Answers that are lists
version: "1.0"
provenance: model
cards: [shopping_list, action_items, tags]
