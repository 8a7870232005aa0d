format: 1
id: by_meaning
title: Which element does the job?
instruction: Which on-screen element best serves the request? Reply with its letter only.
memo_label: Request
candidates_label: On screen
max_tokens: 24
baseline: word_overlap
cases:
  - id: by_meaning-01
    split: test
    memo: "i'm starving and i don't want to cook or leave the house get me the one for that"
    candidates:
      A: "app: Zillow, 2 alerts"
      B: "app: Duolingo, 9 day streak"
      C: "app: DoorDash, signed in"
      D: "app: LinkedIn, 4 new"
    choice: "C"
    reference: "C"
    tags: [easy, no-punctuation]
  - id: by_meaning-02
    split: dev
    memo: "The baby's finally asleep and this video is way too loud, do something."
    candidates:
      A: "button: Mute, off"
      B: "button: Full screen, off"
      C: "button: Loop video, off"
      D: "button: Share, 31"
    choice: "A"
    reference: "A"
    tags: [easy]
  - id: by_meaning-03
    split: test
    memo: "my mother's coming and she can't have gluten so pick the side she can actually eat"
    candidates:
      A: "option: Couscous, side dish"
      B: "option: Garlic bread, Mother's recipe"
      C: "option: Barley salad, side dish"
      D: "option: Macaroni, baked"
      E: "option: Steamed rice, plain"
    choice: "E"
    reference: "E"
    tags: [medium, no-punctuation]
  - id: by_meaning-04
    split: test
    memo: "There's water pouring out from under the kitchen sink, who do I need here?"
    candidates:
      A: "link: Plumbers, 14 nearby"
      B: "link: Roofers, 6 nearby"
      C: "link: Kitchen designers, 9 nearby"
      D: "link: Locksmiths, 3 nearby"
    choice: "A"
    reference: "A"
    tags: [easy]
  - id: by_meaning-05
    split: test
    memo: "i want the auditor to get this email too but without anybody else on it seeing that she did"
    candidates:
      A: "field: To, 5 people"
      B: "field: Cc, empty"
      C: "button: Email options, Request read receipt"
      D: "field: Bcc, empty"
      E: "field: Subject, Auditor visit"
    choice: "D"
    reference: "D"
    tags: [hard, no-punctuation]
  - id: by_meaning-06
    split: dev
    memo: "um the kid's teeth are coming in all crooked which department do i book"
    candidates:
      A: "tab: Dermatology, Book now"
      B: "tab: Orthopaedics, Book now"
      C: "tab: Audiology, Book now"
      D: "tab: Orthodontics, Book now"
    choice: "D"
    reference: "D"
    tags: [medium, no-punctuation, filler]
  - id: by_meaning-07
    split: test
    memo: "Oops, I didn't mean to wipe out that paragraph, I want it back."
    candidates:
      A: "button: Paragraph, Spacing"
      B: "button: Undo, Ctrl+Z"
      C: "button: Print, Ctrl+P"
      D: "button: Bold, Ctrl+B"
    choice: "B"
    reference: "B"
    tags: [easy]
  - id: by_meaning-08
    split: test
    memo: "when i go down this sheet the headings vanish off the top i want them to stay put"
    candidates:
      A: "menu item: Freeze panes, View"
      B: "menu item: Hide headings, View"
      C: "menu item: Protect sheet, Review"
      D: "menu item: Wrap text, Home"
      E: "menu item: Align top, Home"
    choice: "A"
    reference: "A"
    tags: [hard, no-punctuation]
  - id: by_meaning-09
    split: dev
    memo: "I need the logo in a format that stays sharp at any size, even blown up on the side of the van."
    candidates:
      A: "option: JPEG, Large size"
      B: "option: PNG, Transparent"
      C: "option: GIF, Animated"
      D: "option: BMP, Uncompressed"
      E: "option: SVG, 18 KB"
    choice: "E"
    reference: "E"
    tags: [hard]
  - id: by_meaning-10
    split: test
    memo: "Get me the money they use in Seoul, sorry, no, the trip moved, it's Osaka now."
    candidates:
      A: "option: KRW, Won"
      B: "option: THB, Baht"
      C: "option: JPY, Yen"
      D: "option: CNY, Yuan"
    choice: "C"
    reference: "C"
    tags: [medium, self-correction]
  - id: by_meaning-11
    split: test
    memo: "grandad can't hear what the actors are saying and turning it up doesn't help he reads fine though"
    candidates:
      A: "button: Volume up, 80%"
      B: "button: CC, off"
      C: "button: Cast, Living room"
      D: "link: Actors, Full list"
    choice: "B"
    reference: "B"
    tags: [medium, no-punctuation]
  - id: by_meaning-12
    split: test
    memo: "which of these do i tap to find out if i'll need an umbrella tomorrow"
    candidates:
      A: "app: Calendar, 2 events tomorrow"
      B: "app: Find My, 3 devices"
      C: "app: Calculator, 0"
      D: "app: Weather, Leeds"
    choice: "D"
    reference: "D"
    tags: [easy, no-punctuation]
  - id: by_meaning-13
    split: dev
    memo: "I want to listen to some music while I do the ironing."
    candidates:
      A: "app: Excel, 3 recent"
      B: "app: Spotify, signed in"
      C: "app: Uber, no trips"
      D: "app: PayPal, 1 alert"
    choice: "B"
    reference: "B"
    tags: [easy]
  - id: by_meaning-14
    split: test
    memo: "Not the one for the heart, I've logged that. I'm after the one that shows how my diabetes has been."
    candidates:
      A: "row: ECG, logged Monday"
      B: "row: TSH, new result"
      C: "row: PSA, new result"
      D: "row: Ferritin, new result"
      E: "row: HbA1c, new result"
    choice: "E"
    reference: "E"
    tags: [hard]
  - id: by_meaning-15
    split: test
    memo: "i need to check whether this shelf is actually strait before i drill the second hole"
    candidates:
      A: "tool: Spirit level, Tap to start"
      B: "tool: Compass, Tap to start"
      C: "tool: Stopwatch, Second lap"
      D: "tool: Magnifier, Check small print"
    choice: "A"
    reference: "A"
    tags: [medium, no-punctuation, recognition-slip]
  - id: by_meaning-16
    split: dev
    memo: "trying to pair my wireless earbuds uh where do i go for that"
    candidates:
      A: "row: Wi-Fi, Wireless networks"
      B: "row: Battery, 64%"
      C: "row: Bluetooth, Off"
      D: "row: Hotspot, Off"
    choice: "C"
    reference: "C"
    tags: [medium, no-punctuation, filler]
  - id: by_meaning-17
    split: test
    memo: "The pump shed is forty metres away and I need the reading that tells me how much current it draws, not the power."
    candidates:
      A: "tile: Volts, 231"
      B: "tile: Amps, 6.2"
      C: "tile: Watts, 1380"
      D: "tile: Hertz, 50"
      E: "tile: Current tariff, Off-peak"
    choice: "B"
    reference: "B"
    tags: [hard]
  - id: by_meaning-18
    split: test
    memo: "i'm shopping for her birthday present on the family laptop and don't want the pages remembered afterwards"
    candidates:
      A: "menu item: Bookmark pages, Ctrl+D"
      B: "menu item: Shopping list, 3 saved"
      C: "menu item: Downloads, Ctrl+J"
      D: "menu item: Incognito, Ctrl+Shift+N"
    choice: "D"
    reference: "D"
    tags: [medium, no-punctuation]
  - id: by_meaning-19
    split: test
    memo: "My nephew is mad about planets and stars, choose the gift that suits him."
    candidates:
      A: "product: Football, 5 stars"
      B: "product: Apron, 4 stars"
      C: "product: Telescope, 4 stars"
      D: "product: Harmonica, 5 stars"
    choice: "C"
    reference: "C"
    tags: [easy]
