format: 1
id: rewrite
title: "Rewrite this memo more clearly, as JSON"
instruction: "Rewrite this memo clearly. Keep every fact that still stands, fix misheard words, and drop filler and anything the speaker took back. Reply with JSON only: one object with exactly one key, \"text\" (a string: the rewritten memo)."
schema:
  type: object
  properties:
    text: {type: string, minLength: 1}
  required: [text]
  additionalProperties: false
max_tokens: 96
baseline: strip_filler
cases:
  - id: json-rewrite-01
    split: test
    memo: "um the spare tyre is in the uh garage no the shed it's in the shed"
    must: ["The spare tyre is in the shed."]
    must_not: ["The spare tyre is in the garage."]
    reference: '{"text": "The spare tyre is in the shed."}'
    tags: [easy, self-correction, no-punctuation]
  - id: json-rewrite-02
    split: dev
    memo: "So, like, we need six chairs for the, um, for the recital. Eight. Eight chairs."
    must: ["Eight chairs are needed for the recital."]
    must_not: ["Six chairs are needed."]
    reference: '{"text": "We need eight chairs for the recital."}'
    tags: [easy, self-correction, filler]
  - id: json-rewrite-03
    split: test
    memo: "right so table nine wants the lamb and uh a bottle of the red oh she's changed her mind it's the white and they're in a hurry basically"
    must: ["Table nine wants the lamb.", "They want a bottle of white.", "They are in a hurry."]
    must_not: ["They want a bottle of red."]
    reference: '{"text": "Table nine wants the lamb and a bottle of white. They are in a hurry."}'
    tags: [medium, self-correction, filler, no-punctuation]
  - id: json-rewrite-04
    split: test
    memo: "Oskar's driving and Mirela's bringing the tent, or, hang on, other way round. And we leave at, you know, at dawn on Sunday."
    must: ["Mirela is driving.", "Oskar is bringing the tent.", "They leave at dawn on Sunday."]
    must_not: ["Oskar is driving."]
    reference: '{"text": "Mirela is driving and Oskar is bringing the tent. We leave at dawn on Sunday."}'
    tags: [hard, self-correction]
  - id: json-rewrite-05
    split: dev
    memo: "uh for the scones we need two kilos of plain flower and like a pint of double cream well call it two pints"
    must: ["Two kilos of flour are needed.", "Two pints of cream are needed."]
    must_not: ["Only one pint of cream is needed."]
    reference: '{"text": "For the scones we need two kilos of plain flour and two pints of double cream."}'
    tags: [medium, recognition-slip, filler, no-punctuation]
  - id: json-rewrite-06
    split: test
    memo: "Er, the wifi at the cabin is, is broken, so bring a map. A paper map. And a torch, forget the torch, there's one there."
    must: ["The wifi at the cabin is broken.", "A map should be brought."]
    must_not: ["A torch should be brought."]
    reference: '{"text": "The wifi at the cabin is broken, so bring a paper map. There is already a torch there."}'
    tags: [easy, self-correction]
  - id: json-rewrite-07
    split: test
    memo: "so the mare of the town is opening the new bridge on the fifth i tell a lie the sixth and um the road's shut all that morning"
    must: ["The mayor is opening the new bridge.", "The opening is on the sixth.", "The road is shut that morning."]
    must_not: ["The opening is on the fifth."]
    reference: '{"text": "The town''s mayor is opening the new bridge on the sixth, and the road is shut all that morning."}'
    tags: [hard, recognition-slip, self-correction, no-punctuation]
  - id: json-rewrite-08
    split: test
    memo: "The scaffold's coming down Tuesday, um, and nobody's to park in the lane. I said Tuesday, didn't I, that's the old date, it's Friday."
    must: ["The scaffold comes down on Friday.", "Parking in the lane is not allowed."]
    must_not: ["The scaffold comes down on Tuesday."]
    reference: '{"text": "The scaffold is coming down on Friday, and nobody is to park in the lane."}'
    tags: [medium, self-correction, negation]
  - id: json-rewrite-09
    split: dev
    memo: "quote for the mural is four hundred including paint well paint's on top now i think of it and it'll take you know three days and i want half up front"
    must: ["The quote is four hundred.", "Paint costs extra.", "The work takes three days.", "Half is to be paid up front."]
    must_not: ["Paint is included in the price."]
    reference: '{"text": "The mural quote is 400, with paint extra. It will take three days, and I want half up front."}'
    tags: [hard, self-correction, no-punctuation]
  - id: json-rewrite-10
    split: test
    memo: "okay so uh the aquarium filter gets rinsed weekly in tap water ooh never tap water in tank water and the fish get fed like twice a day"
    must: ["The filter is rinsed weekly.", "The filter is rinsed in tank water.", "The fish are fed twice a day."]
    must_not: ["The filter should be rinsed in tap water."]
    reference: '{"text": "Rinse the aquarium filter weekly in tank water, never tap water. Feed the fish twice a day."}'
    tags: [medium, self-correction, filler, no-punctuation]
