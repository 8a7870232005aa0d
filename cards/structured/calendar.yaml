format: 1
id: calendar
title: "Should this become a calendar event, as JSON"
instruction: "Decide whether this memo should become a calendar event, which it should only if the speaker has something to attend that is still to come. Reply with JSON only: one object with exactly the keys \"is_event\" (true or false), \"event\" (a string: what it is), \"day\" (a string, as spoken) and \"time\" (a string). Use null for \"event\", \"day\" and \"time\" if there is no event."
choices: ["yes", "no"]
choice_field: is_event
schema:
  type: object
  properties:
    is_event: {type: boolean}
    event: {type: [string, "null"]}
    day: {type: [string, "null"]}
    time: {type: [string, "null"]}
  required: [is_event, event, day, time]
  additionalProperties: false
max_tokens: 96
baseline: date_spotting
cases:
  - id: json-calendar-01
    split: test
    memo: "Last Tuesday at four we saw the otters being fed. The kids are still talking about it."
    choice: "no"
    reference: '{"is_event": false, "event": null, "day": null, "time": null}'
    tags: [easy, misleading-cue]
  - id: json-calendar-02
    split: test
    memo: "I've got a suit fitting on Thursday at 3 p.m."
    choice: "yes"
    must: ["The event is a suit fitting.", "It is on Thursday.", "It is at 3 p.m."]
    reference: '{"is_event": true, "event": "Suit fitting", "day": "Thursday", "time": "3 p.m."}'
    tags: [easy]
  - id: json-calendar-03
    split: dev
    memo: "hearing test is booked for monday at ten no that's the one they offered first i took wednesday at ten"
    choice: "yes"
    must: ["The event is a hearing test.", "It is on Wednesday.", "It is at ten."]
    must_not: ["It is on Monday."]
    reference: '{"is_event": true, "event": "Hearing test", "day": "Wednesday", "time": "10:00"}'
    tags: [medium, self-correction, no-punctuation]
  - id: json-calendar-04
    split: test
    memo: "the wine tasting on saturday at seven that i was so excited about well the shop's closed down so it's off and they're not rearranging"
    choice: "no"
    reference: '{"is_event": false, "event": null, "day": null, "time": null}'
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: json-calendar-05
    split: test
    memo: "Letter came on Monday. My citizenship ceremony! It's the ninth of May at two, sorry, that's when it ends, it starts at one."
    choice: "yes"
    must: ["The event is a citizenship ceremony.", "It is on the ninth of May.", "It starts at one."]
    must_not: ["It starts at two.", "It is on Monday."]
    reference: '{"is_event": true, "event": "Citizenship ceremony", "day": "9 May", "time": "1:00"}'
    tags: [hard, distractor, self-correction]
  - id: json-calendar-06
    split: dev
    memo: "Funny how the bakery's always empty on Mondays at nine. I wonder why that is."
    choice: "no"
    reference: '{"is_event": false, "event": null, "day": null, "time": null}'
    tags: [easy, misleading-cue]
  - id: json-calendar-07
    split: test
    memo: "My neighbour's got his darts final on Friday at eight. Nothing to do with me, I'm not going, but he won't stop talking about it."
    choice: "no"
    reference: '{"is_event": false, "event": null, "day": null, "time": null}'
    tags: [medium, misleading-cue]
  - id: json-calendar-08
    split: test
    memo: "um the kayak lesson couldn't be saturday they were full so i'm down for sunday at nine in the morning"
    choice: "yes"
    must: ["The event is a kayak lesson.", "It is on Sunday.", "It is at nine."]
    must_not: ["It is on Saturday."]
    reference: '{"is_event": true, "event": "Kayak lesson", "day": "Sunday", "time": "9 a.m."}'
    tags: [medium, distractor, filler, no-punctuation]
  - id: json-calendar-09
    split: dev
    memo: "They haven't cancelled the union ballot count after all. It's not Tuesday any more, though. Friday, at noon, and I'm there as a witness."
    choice: "yes"
    must: ["The event is a ballot count.", "It is on Friday.", "It is at noon."]
    must_not: ["It is on Tuesday."]
    reference: '{"is_event": true, "event": "Union ballot count", "day": "Friday", "time": "noon"}'
    tags: [hard, negation, distractor]
  - id: json-calendar-10
    split: test
    memo: "in chapter three the detective should meet the widow on thursday at midnight by the docks that gives the thief time to get away"
    choice: "no"
    reference: '{"is_event": false, "event": null, "day": null, "time": null}'
    tags: [medium, misleading-cue, no-punctuation]
