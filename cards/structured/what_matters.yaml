format: 1
id: what_matters
title: "What matters most, as JSON"
instruction: "Say what matters most in this memo, and leave out the rest. Reply with JSON only: one object with exactly one key, \"main_point\" (a string: one short sentence)."
schema:
  type: object
  properties:
    main_point: {type: string, minLength: 1}
  required: [main_point]
  additionalProperties: false
max_tokens: 64
baseline: urgent_clause
cases:
  - id: json-what_matters-01
    split: test
    memo: "Nice walk this morning. There's a strong smell of gas in the basement. Might have soup for lunch."
    must: ["There is a smell of gas."]
    must_not: ["The speaker might have soup."]
    reference: '{"main_point": "There is a strong smell of gas in the basement."}'
    tags: [easy, distractor]
  - id: json-what_matters-02
    split: dev
    memo: "my passport runs out two days before we fly also i bought a sun hat and the taxi's booked"
    must: ["The passport expires before the trip."]
    must_not: ["The speaker bought a sun hat."]
    reference: '{"main_point": "The passport expires before the flight."}'
    tags: [easy, distractor, no-punctuation]
  - id: json-what_matters-03
    split: test
    memo: "Urgent, according to Ludo, we're low on the nice biscuits. The plants got watered. Oh, and payroll didn't go through, so none of the staff have been paid."
    must: ["The staff have not been paid."]
    must_not: ["The biscuits are running low."]
    reference: '{"main_point": "Payroll failed, so the staff have not been paid."}'
    tags: [medium, misleading-cue]
  - id: json-what_matters-04
    split: test
    memo: "the brakes on the school minibus went soft coming down the hill and it's due out with the kids again at three the head says the really important thing is the new logo on the side which isn't straight"
    must: ["The minibus has a brake problem."]
    must_not: ["The logo is not straight."]
    reference: '{"main_point": "The school minibus has failing brakes and is due to carry children at three."}'
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: json-what_matters-05
    split: dev
    memo: "Rehearsal went all right, the hall was cold. Someone's used the club's card to take three thousand out of our account, and it wasn't any of us. Need new music stands at some point."
    must: ["Money was taken from the club's account."]
    must_not: ["New music stands are needed."]
    reference: '{"main_point": "Three thousand was taken from the club''s account without permission."}'
    tags: [medium, distractor]
  - id: json-what_matters-06
    split: test
    memo: "washed the car sorted the recycling and then the hospital rang to say they've found a kidney donor for mum"
    must: ["A kidney donor has been found."]
    must_not: ["The car was washed."]
    reference: '{"main_point": "A kidney donor has been found for Mum."}'
    tags: [easy, distractor, no-punctuation]
  - id: json-what_matters-07
    split: test
    memo: "Stock check. Napkins are critical, ha, only nine boxes. The sauce we've been labelling nut-free has almonds in it, no, cashews, I've got the tub here. And the blue mop's missing."
    must: ["The sauce contains nuts."]
    must_not: ["The sauce contains almonds.", "Napkins are running low."]
    reference: '{"main_point": "The sauce labelled nut-free contains cashews."}'
    tags: [hard, self-correction, distractor]
  - id: json-what_matters-08
    split: test
    memo: "um our biggest customer is leaving us at the end of the month that's like half our income and uh what else the printer's been fixed and don't forget it's odd socks day"
    must: ["The biggest customer is leaving."]
    must_not: ["The printer has been fixed."]
    reference: '{"main_point": "The biggest customer is leaving, taking half the income."}'
    tags: [medium, filler, distractor, no-punctuation]
  - id: json-what_matters-09
    split: dev
    memo: "the emergency with the projector wasn't one it was just unplugged and lunch was fine and i've noticed tomorrow's exam paper has been sitting on the public website with the answers"
    must: ["The exam paper is publicly visible."]
    must_not: ["The projector was unplugged."]
    reference: '{"main_point": "Tomorrow''s exam paper and its answers are exposed on the public website."}'
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: json-what_matters-10
    split: test
    memo: "Must remember to oil the gate. The river's a hand's width from the top of the bank and still rising, with the cattle down on the low meadow. Saw a kingfisher, too."
    must: ["The river is rising."]
    must_not: ["The gate needs oiling."]
    reference: '{"main_point": "The river is rising and close to flooding, with the cattle on the low meadow."}'
    tags: [medium, distractor]
