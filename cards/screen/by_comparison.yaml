format: 1
id: by_comparison
title: Which element wins the comparison?
instruction: Compare the on-screen elements. Which one does the request ask for? Reply with its letter only.
memo_label: Request
candidates_label: On screen
max_tokens: 24
baseline: compare_numbers
cases:
  - id: by_comparison-01
    split: test
    memo: "I'm travelling with the dog, so get the cheapest room that will take him."
    candidates:
      A: "card: Garden room, $70, no pets"
      B: "card: Loft, $95, pets welcome"
      C: "card: Suite, $160, pets welcome"
      D: "card: Cabin, $120, pets welcome"
    choice: "B"
    reference: "B"
    tags: [easy]
  - id: by_comparison-02
    split: dev
    memo: "not the cheapest bottle that looks stingy go for the second cheapest"
    candidates:
      A: "row: Rioja, €31"
      B: "row: Merlot, €14"
      C: "row: Malbec, €19"
      D: "row: Barolo, €58"
    choice: "C"
    reference: "C"
    tags: [easy, no-punctuation]
  - id: by_comparison-03
    split: test
    memo: "which of these is hogging the most space pick the biggest one"
    candidates:
      A: "file: Rehearsal.wav, 870 MB"
      B: "file: Poster.pdf, 9400 KB"
      C: "file: Notes.txt, 1 KB"
      D: "file: Recital.mov, 2.3 GB"
    choice: "D"
    reference: "D"
    tags: [medium, no-punctuation]
  - id: by_comparison-04
    split: test
    memo: "Show me the runner-up in the pumpkin contest, the second heaviest."
    candidates:
      A: "row: Odile, 61 kg"
      B: "row: Bram, 48 kg"
      C: "row: Tomasz, 77 kg"
      D: "row: Nkechi, 35 kg"
    choice: "A"
    reference: "A"
    tags: [easy]
  - id: by_comparison-05
    split: test
    memo: "i want the latest train that still gets me there before nine in the morning"
    candidates:
      A: "row: Express, leaves 8:25, arrives 9:05"
      B: "row: Local, leaves 6:50, arrives 7:55"
      C: "row: Coastal, leaves 7:30, arrives 8:35"
      D: "row: Regional, leaves 8:40, arrives 9:45"
      E: "row: Direct, leaves 8:05, arrives 8:50"
    choice: "E"
    reference: "E"
    tags: [hard, no-punctuation]
  - id: by_comparison-06
    split: dev
    memo: "Play the longest episode, no, hang on, I've only got a quick walk, the shortest."
    candidates:
      A: "episode: Salt, 25 min"
      B: "episode: Tides, 1 hr 10 min"
      C: "episode: Moths, 48 min"
      D: "episode: Glass, 2 hr"
    choice: "A"
    reference: "A"
    tags: [medium, self-correction]
  - id: by_comparison-07
    split: test
    memo: "just pick whichever pharmacy is nearest my ankle is killing me"
    candidates:
      A: "result: Hill Chemist, 4 km"
      B: "result: Corner Drug, 7 km"
      C: "result: Medway, 2 km"
      D: "result: Park Pharmacy, 9 km"
    choice: "C"
    reference: "C"
    tags: [easy, no-punctuation]
  - id: by_comparison-08
    split: test
    memo: "Which pack of batteries works out cheapest per battery? Take that one."
    candidates:
      A: "product: Voltix, 4 for $6"
      B: "product: Ampra, 12 for $9"
      C: "product: Cellmax, 20 for $22"
      D: "product: Duron, 2 for $5"
    choice: "B"
    reference: "B"
    tags: [hard]
  - id: by_comparison-09
    split: dev
    memo: "get the smallest tablecloth that's at least two metres long"
    candidates:
      A: "option: Linen, 180 cm"
      B: "option: Damask, 3 m"
      C: "option: Gingham, 1.5 m"
      D: "option: Lace, 260 cm"
      E: "option: Cotton, 2.2 m"
    choice: "E"
    reference: "E"
    tags: [hard, no-punctuation]
  - id: by_comparison-10
    split: test
    memo: "open the most recent inspection report for the lift the insurer's asking"
    candidates:
      A: "file: Report by Amadi, 9 February 2025"
      B: "file: Report by Lund, 28 November 2024"
      C: "file: Report by Cho, 30 January 2025"
      D: "file: Report by Pires, 2 December 2023"
    choice: "A"
    reference: "A"
    tags: [medium, no-punctuation]
  - id: by_comparison-11
    split: test
    memo: "I want the best rated tutor, but I can't go over forty an hour."
    candidates:
      A: "card: Ines, 4.9 stars, $55/hr"
      B: "card: Kofi, 4.2 stars, $25/hr"
      C: "card: Marit, 4.5 stars, $38/hr"
      D: "card: Yusuf, 4.7 stars, $35/hr"
      E: "card: Wen, 4.8 stars, $44/hr"
    choice: "D"
    reference: "D"
    tags: [medium]
  - id: by_comparison-12
    split: dev
    memo: "Get me the cheapest kettle that they actually have in stock."
    candidates:
      A: "product: Brio, £12, sold out"
      B: "product: Hobb, £21, in stock"
      C: "product: Lumen, £45, in stock"
      D: "product: Tor, £29, in stock"
    choice: "B"
    reference: "B"
    tags: [easy]
  - id: by_comparison-13
    split: test
    memo: "um whichever gym costs least over a whole year i'll be going all twelve months"
    candidates:
      A: "plan: Ironworks, $9 a week"
      B: "plan: Pulse, $35 a month"
      C: "plan: Summit, $85 a quarter"
      D: "plan: Harbour, $390 a year"
    choice: "C"
    reference: "C"
    tags: [hard, no-punctuation, filler]
  - id: by_comparison-14
    split: test
    memo: "Choose the fastest shipping, the bridesmaid dress has to get here."
    candidates:
      A: "option: Parcelo, 3 days"
      B: "option: Northpost, 1 week"
      C: "option: Skyfreight, 72 hours"
      D: "option: Roadline, 2 weeks"
      E: "option: Dashbox, 36 hours"
    choice: "E"
    reference: "E"
    tags: [medium]
  - id: by_comparison-15
    split: test
    memo: "there's six of us so book the smallest van we all fit in"
    candidates:
      A: "option: Tourer, 7 seats"
      B: "option: City, 4 seats"
      C: "option: Shuttle, 12 seats"
      D: "option: Family, 5 seats"
    choice: "A"
    reference: "A"
    tags: [easy, no-punctuation]
  - id: by_comparison-16
    split: dev
    memo: "which of these goes off first i should use that one tonight"
    candidates:
      A: "row: Yoghurt, use by 2 June"
      B: "row: Tofu, use by 30 May"
      C: "row: Feta, use by 11 July"
      D: "row: Cream, use by 24 May"
    choice: "D"
    reference: "D"
    tags: [medium, no-punctuation]
  - id: by_comparison-17
    split: test
    memo: "The lowest quote for the fence once you add the delivery on, not just the sticker price."
    candidates:
      A: "quote: Aspen, $400 plus $150 delivery"
      B: "quote: Birch, $460 plus $30 delivery"
      C: "quote: Cedar, $520, free delivery"
      D: "quote: Alder, $430 plus $90 delivery"
      E: "quote: Rowan, $610 plus $10 delivery"
    choice: "B"
    reference: "B"
    tags: [hard]
  - id: by_comparison-18
    split: test
    memo: "give me the heaviest bag of flower they've got we're baking for the whole school"
    candidates:
      A: "product: Millers, 750 g"
      B: "product: Stoneground, 1 kg"
      C: "product: Baker's, 3 lb"
      D: "product: Harvest, 2.5 kg"
    choice: "D"
    reference: "D"
    tags: [medium, no-punctuation, recognition-slip]
  - id: by_comparison-19
    split: test
    memo: "Tap the oldest cat there. Nobody ever adopts the old ones."
    candidates:
      A: "card: Pepper, 3 years"
      B: "card: Miso, 18 months"
      C: "card: Walnut, 11 years"
      D: "card: Fig, 7 weeks"
    choice: "C"
    reference: "C"
    tags: [easy]
