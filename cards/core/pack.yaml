format: 1
id: core
title: Everyday moments of a voice-memo app
version: "1.0"
provenance: model
cards: [title, memo_type, next_step, rewrite, what_matters, reminder, calendar, follow_up, similar_memo]
