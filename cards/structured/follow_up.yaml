format: 1
id: follow_up
title: "What follow-up question should we ask, as JSON"
instruction: "Ask the speaker the one follow-up question that gets the missing detail this memo most needs. Reply with JSON only: one object with exactly one key, \"question\" (a string: one short question)."
schema:
  type: object
  properties:
    question: {type: string, minLength: 1}
  required: [question]
  additionalProperties: false
max_tokens: 56
baseline: missing_slot
cases:
  - id: json-follow_up-01
    split: test
    memo: "Meeting Rosalba for coffee at the Lantern Cafe on Saturday. We never did fix the hour."
    must: ["The question asks what time the meeting is."]
    must_not: ["The question asks where the meeting is."]
    reference: '{"question": "What time are you meeting Rosalba on Saturday?"}'
    tags: [easy]
  - id: json-follow_up-02
    split: test
    memo: "get football boots for teo from the sports shop tomorrow black ones with studs under fifty quid his feet have shot up so the old pair's no guide"
    must: ["The question asks what size is needed."]
    must_not: ["The question asks what colour the boots should be."]
    reference: '{"question": "What size boots does Teo need now?"}'
    tags: [medium, distractor, no-punctuation]
  - id: json-follow_up-03
    split: dev
    memo: "Transfer the money to Anand tonight for my part of the boat hire. I have his bank details, just not the figure."
    must: ["The question asks how much money to send."]
    must_not: ["The question asks who gets the money."]
    reference: '{"question": "How much do you owe Anand?"}'
    tags: [easy]
  - id: json-follow_up-04
    split: test
    memo: "Take the insulin delivery to Mrs Oyelaran today by four, in the cool bag. She moved house last week, so what's on the label is no good."
    must: ["The question asks for her address."]
    must_not: ["The question asks when the delivery is due."]
    reference: '{"question": "What is Mrs Oyelaran''s new address?"}'
    tags: [hard, distractor]
  - id: json-follow_up-05
    split: dev
    memo: "um get the contract translated by friday the agency on mill street charges per page it's twelve pages of english and the buyer can't read a word of it"
    must: ["The question asks which language is needed."]
    must_not: ["The question asks when it is due."]
    reference: '{"question": "Which language should the contract be translated into?"}'
    tags: [medium, filler, no-punctuation]
  - id: json-follow_up-06
    split: test
    memo: "Book the usual table at the Copper Pot for Friday at eight. They'll want the headcount."
    must: ["The question asks how many people are coming."]
    must_not: ["The question asks which restaurant to book."]
    reference: '{"question": "How many people is the table for?"}'
    tags: [easy]
  - id: json-follow_up-07
    split: test
    memo: "one of the hire bikes came back with a cracked frame so pull it from the rack before we open at eight no nine tomorrow there's forty out there and they're all numbered"
    must: ["The question asks which bike is damaged."]
    must_not: ["The question asks when the shop opens."]
    reference: '{"question": "Which number is the bike with the cracked frame?"}'
    tags: [hard, self-correction, distractor, no-punctuation]
  - id: json-follow_up-08
    split: test
    memo: "Get the trophy engraved at Hobb's by Thursday, gold lettering, this year's date and the winner. I left before the final, so I never saw how it ended."
    must: ["The question asks who won."]
    must_not: ["The question asks where to get the trophy engraved."]
    reference: '{"question": "Who won the final?"}'
    tags: [medium, distractor]
  - id: json-follow_up-09
    split: dev
    memo: "Picking up cousin Dalia on Sunday, she lands at ten past six, two suitcases. It might not be the airport she used last time, and this city has three."
    must: ["The question asks which airport she lands at."]
    must_not: ["The question asks what time she lands."]
    reference: '{"question": "Which airport is Dalia landing at?"}'
    tags: [hard, negation, distractor]
  - id: json-follow_up-10
    split: test
    memo: "uh order the cake from pemberton's today for nan's party on the twelfth chocolate serves twenty with those big number candles for her age which i've honestly lost track of"
    must: ["The question asks how old Nan will be."]
    must_not: ["The question asks what flavour the cake should be."]
    reference: '{"question": "How old will Nan be?"}'
    tags: [medium, filler, no-punctuation]
