format: 1
id: title
title: "Give this memo a useful title, as JSON"
instruction: "Give this memo a short, useful title that says what it is about and what has happened or is needed. Reply with JSON only: one object with exactly one key, \"title\" (a string of at most eight words)."
schema:
  type: object
  properties:
    title: {type: string, minLength: 1}
  required: [title]
  additionalProperties: false
max_tokens: 48
baseline: keywords
cases:
  - id: json-title-01
    split: test
    memo: "Went to get my bicycle from outside the station and there's just the cut lock lying there. Somebody's had it."
    must: ["A bicycle was stolen."]
    reference: '{"title": "Bicycle stolen from the station"}'
    tags: [easy]
  - id: json-title-02
    split: dev
    memo: "Third attempt at the driving test, and the examiner said congratulations. I've got my licence!"
    must: ["The driving test was passed."]
    must_not: ["The driving test was failed."]
    reference: '{"title": "Passed the driving test"}'
    tags: [easy]
  - id: json-title-03
    split: test
    memo: "coffee's awful here coffee's always awful at airports anyway the board's just changed and my flight to nairobi now goes five hours later than it should"
    must: ["A flight is delayed."]
    must_not: ["It is about coffee."]
    reference: '{"title": "Nairobi flight delayed five hours"}'
    tags: [medium, distractor, no-punctuation]
  - id: json-title-04
    split: test
    memo: "The fridge has died. No, sorry, the fridge is fine, it's the freezer, the one in the garage. Light's off, motor's silent, puddle on the floor. I only went in for the fridge magnets box."
    must: ["The freezer has stopped working."]
    must_not: ["The fridge is broken."]
    reference: '{"title": "Garage freezer has broken down"}'
    tags: [hard, self-correction]
  - id: json-title-05
    split: dev
    memo: "um so i went in about the parking really and before i'd even sat down my boss goes we're putting your salary up from next month so yeah never did mention the parking"
    must: ["It is about a pay rise."]
    must_not: ["It is about parking."]
    reference: '{"title": "Pay rise from next month"}'
    tags: [medium, filler, distractor, no-punctuation]
  - id: json-title-06
    split: test
    memo: "the parrot got out through the bathroom window this morning and we can't find him anywhere"
    must: ["The parrot is gone."]
    reference: '{"title": "Parrot escaped and is missing"}'
    tags: [easy, no-punctuation]
  - id: json-title-07
    split: test
    memo: "Everyone said the loft extension would get turned down, the neighbours said turned down, the architect said probably turned down. Well, the council's letter came, and it wasn't. We can build."
    must: ["The loft extension was approved."]
    must_not: ["The loft extension was turned down."]
    reference: '{"title": "Loft extension approved"}'
    tags: [hard, negation, distractor]
  - id: json-title-08
    split: test
    memo: "my wedding ring isn't on my finger and i've no idea where it is i had it before the beach lovely beach by the way lovely warm water great ice cream"
    must: ["A ring is lost."]
    must_not: ["It is about ice cream."]
    reference: '{"title": "Wedding ring lost"}'
    tags: [medium, distractor, no-punctuation]
  - id: json-title-09
    split: dev
    memo: "the sealing in the dining room has water coming through it drip drip right onto the table it's not the table i care about the table's ancient"
    must: ["The ceiling is leaking."]
    reference: '{"title": "Dining room ceiling is leaking"}'
    tags: [hard, recognition-slip, negation, no-punctuation]
  - id: json-title-10
    split: test
    memo: "So, uh, the cookbook, our little cookbook. The shop rang and, like, every copy's gone, all three hundred, bought in one weekend. I was doing the ironing when they called."
    must: ["The cookbook sold out."]
    must_not: ["The cookbooks were stolen."]
    reference: '{"title": "Cookbook sold out in a weekend"}'
    tags: [medium, filler]
