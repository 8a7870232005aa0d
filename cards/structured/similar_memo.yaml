format: 1
id: similar_memo
title: "Which old memo is most similar, as JSON"
instruction: "Pick the old memo that is about the same matter as this one. Reply with JSON only: one object with exactly one key, \"match\" (a string: \"A\", \"B\", \"C\" or \"D\")."
choices: ["A", "B", "C", "D"]
choice_field: match
schema:
  type: object
  properties:
    match: {type: string, enum: [A, B, C, D]}
  required: [match]
  additionalProperties: false
max_tokens: 48
baseline: word_overlap
cases:
  - id: json-similar_memo-01
    split: test
    memo: "The puppy chewed another shoe while we were out."
    candidates:
      A: "Renew the parking permit."
      B: "Our dog keeps destroying things when left alone."
      C: "Try the new ramen place."
      D: "Shoe shop sale starts next week."
    choice: "B"
    reference: '{"match": "B"}'
    tags: [easy]
  - id: json-similar_memo-02
    split: test
    memo: "lay awake till three again staring at the ceiling i can't go on like this"
    candidates:
      A: "The ceiling needs three coats, go on with it this weekend."
      B: "Ask Jurgen about the van."
      C: "Buy a birthday card for Tess."
      D: "Ask the doctor about my insomnia."
    choice: "D"
    reference: '{"match": "D"}'
    tags: [medium, misleading-cue, no-punctuation]
  - id: json-similar_memo-03
    split: dev
    memo: "My laptop dies after twenty minutes off the charger."
    candidates:
      A: "Computer battery barely holds any power now."
      B: "Twenty minutes of stretching each morning."
      C: "Plant tulips by the gate."
      D: "Return Zainab's casserole dish."
    choice: "A"
    reference: '{"match": "A"}'
    tags: [easy]
  - id: json-similar_memo-04
    split: test
    memo: "It's not the cost of the piano lessons that bothers me, it's that Wilf cries before every one. I think he's scared of her."
    candidates:
      A: "My son seems frightened of his music teacher."
      B: "The cost of piano lessons goes up in May."
      C: "Get a quote for moving the piano."
      D: "Wilf needs a costume before every school play."
    choice: "A"
    reference: '{"match": "A"}'
    tags: [hard, misleading-cue, negation]
  - id: json-similar_memo-05
    split: test
    memo: "slugs have eaten the lettuces again"
    candidates:
      A: "Lettuce and tomatoes for the burgers."
      B: "Top up the travel card."
      C: "Slugs are ruining my vegetable patch."
      D: "Choose a photo for the frame."
    choice: "C"
    reference: '{"match": "C"}'
    tags: [easy, no-punctuation]
  - id: json-similar_memo-06
    split: dev
    memo: "upstairs had the bass thumping till two again and my floor was shaking"
    candidates:
      A: "Bass fishing trip, leave at two."
      B: "Sand the floor upstairs again."
      C: "Complain to the landlord about the neighbours' loud music."
      D: "Find a cheaper phone plan."
    choice: "C"
    reference: '{"match": "C"}'
    tags: [medium, misleading-cue, no-punctuation]
  - id: json-similar_memo-07
    split: test
    memo: "I freeze up whenever I have to stand and talk in front of the whole department."
    candidates:
      A: "Freeze the whole batch of stock."
      B: "The department needs a new stand for the front desk."
      C: "Book the ferry for August."
      D: "Look for a course to beat my fear of public speaking."
    choice: "D"
    reference: '{"match": "D"}'
    tags: [medium, misleading-cue]
  - id: json-similar_memo-08
    split: test
    memo: "about the van's clutch no not the clutch that's sorted i mean how it won't turn over on frosty mornings"
    candidates:
      A: "The van's clutch is slipping, get it sorted."
      B: "Engine struggles to start in cold weather."
      C: "Turn over the compost on frosty mornings."
      D: "Get the van's logo repainted."
    choice: "B"
    reference: '{"match": "B"}'
    tags: [hard, self-correction, misleading-cue, no-punctuation]
  - id: json-similar_memo-09
    split: dev
    memo: "the knew lodger still hasn't paid a penny for march and keeps dodging me in the hall"
    candidates:
      A: "Paid for the hall for the March dance."
      B: "Penny still hasn't got her new glasses."
      C: "Buy a lamp for the lodger's room."
      D: "My tenant is behind on the rent."
    choice: "D"
    reference: '{"match": "D"}'
    tags: [hard, recognition-slip, misleading-cue, no-punctuation]
  - id: json-similar_memo-10
    split: test
    memo: "Um, we spend more than comes in, like, every single month, and the savings are nearly gone."
    candidates:
      A: "The clocks go back this month, daylight savings."
      B: "Spend more time with Gran, every single week."
      C: "Draw up a household budget to stop overspending."
      D: "Descale the coffee machine."
    choice: "C"
    reference: '{"match": "C"}'
    tags: [medium, filler, misleading-cue]
