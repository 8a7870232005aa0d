format: 1
id: by_history
title: Which element does the request refer back to?
instruction: Given the earlier turns, which on-screen element does the request mean? Reply with its letter only.
memo_label: Request
candidates_label: On screen
history_label: Earlier turns
max_tokens: 24
baseline: history_overlap
cases:
  - id: by_history-01
    split: test
    history:
      - "Picked Sage. Anneke, my wife, loves it."
      - "Picked Ochre. Too dark for the hall."
      - "Picked Slate, just to compare."
    memo: "Go back to the paint colour my wife liked, I think she was right."
    candidates:
      A: "swatch: Slate, matt"
      B: "swatch: Ochre, matt"
      C: "swatch: Coral, matt"
      D: "swatch: Sage, matt"
    choice: "D"
    reference: "D"
    tags: [easy]
  - id: by_history-02
    split: dev
    history:
      - "Play Blue Note FM."
      - "Switch to Talk 24."
      - "Now try Radio Andes."
    memo: "put on the very first station i asked for this morning"
    candidates:
      A: "station: Talk 24, live"
      B: "station: Blue Note FM, live"
      C: "station: Morning Mix, live"
      D: "station: Radio Andes, live"
    choice: "B"
    reference: "B"
    tags: [easy, no-punctuation]
  - id: by_history-03
    split: test
    history:
      - "Fit and Go Garage is shut for a month."
      - "Apex Auto has nothing for three weeks."
      - "Dunmore Motors said bring it tomorrow."
      - "Kwan's can do ten days from now."
    memo: "ring the garage that could fit me in soonest i don't care what it costs"
    candidates:
      A: "contact: Dunmore Motors, Call"
      B: "contact: Apex Auto, Call"
      C: "contact: Fit and Go Garage, Call"
      D: "contact: Kwan's, Call"
    choice: "A"
    reference: "A"
    tags: [medium, no-punctuation]
  - id: by_history-04
    split: test
    history:
      - "Show me Payroll."
      - "Now Permits."
      - "Over to Invoices."
      - "And Site photos."
    memo: "Reopen the one I was looking at right before the invoices."
    candidates:
      A: "folder: Invoices, 40 items"
      B: "folder: Payroll, 12 items"
      C: "folder: Permits, 7 items"
      D: "folder: Site photos, 88 items"
    choice: "C"
    reference: "C"
    tags: [medium]
  - id: by_history-05
    split: test
    history:
      - "They hired me! Get me the massaman."
      - "My brother got the job too, send him a pad thai."
      - "I have a cold, tom yum please."
    memo: "order what i had the night i got the job not what i got for my brother"
    candidates:
      A: "dish: Pad thai, $13"
      B: "dish: Green curry, $14"
      C: "dish: Night market wings, $9"
      D: "dish: Tom yum, $11"
      E: "dish: Massaman, $15"
    choice: "E"
    reference: "E"
    tags: [hard, no-punctuation]
  - id: by_history-06
    split: dev
    history:
      - "Finished Heron Loop with the kids."
      - "Hail on Raven Ridge, we turned round halfway."
      - "Old Quarry done, easy one."
    memo: "Choose the trail we had to give up on, I want another go."
    candidates:
      A: "trail: Heron Loop, 6 km"
      B: "trail: Old Quarry, 8 km"
      C: "trail: Go Wild Path, 3 km"
      D: "trail: Raven Ridge, 9 km"
    choice: "D"
    reference: "D"
    tags: [medium]
  - id: by_history-07
    split: test
    history:
      - "The Amex is only for business expenses."
      - "Groceries go on the Visa."
      - "The Mastercard is for emergencies."
    memo: "use the card i said was for work stuff this is a client lunch"
    candidates:
      A: "option: Visa, ends 2210"
      B: "option: Amex, ends 9004"
      C: "option: Mastercard, ends 5571"
      D: "option: Lunch voucher, $8 left"
    choice: "B"
    reference: "B"
    tags: [easy, no-punctuation]
  - id: by_history-08
    split: test
    history:
      - "Kill the buzzing, it wakes the dog."
      - "Stop the screen dimming and flaring by itself, it makes my temples throb."
      - "Location switched off, it's a battery hog."
    memo: "That setting I switched off because of the headaches, put it back on."
    candidates:
      A: "toggle: Auto-brightness, off"
      B: "toggle: Vibration, off"
      C: "toggle: Location, off"
      D: "toggle: Background refresh, off"
    choice: "A"
    reference: "A"
    tags: [hard]
  - id: by_history-09
    split: dev
    history:
      - "Outbound, give me 9C."
      - "Hm, swap that for 22F."
      - "Put my colleague in 14A."
    memo: "same seat as on the way out not the one i first asked for the one i ended up with"
    candidates:
      A: "seat: 22F, window"
      B: "seat: 9C, aisle"
      C: "seat: 14A, window"
      D: "seat: 30D, aisle"
      E: "seat: 3B, middle"
    choice: "A"
    reference: "A"
    tags: [hard, no-punctuation]
  - id: by_history-10
    split: test
    history:
      - "Tried Library. Paper jam."
      - "Tried Staff room. Pages came out fine."
      - "Tried Reception. No toner."
    memo: "Send the photo to the printer that actually worked earlier."
    candidates:
      A: "printer: Library, ready"
      B: "printer: Photo lab, ready"
      C: "printer: Staff room, ready"
      D: "printer: Reception, ready"
    choice: "C"
    reference: "C"
    tags: [easy]
  - id: by_history-11
    split: test
    history:
      - "Joss wants to borrow our tent next year."
      - "Farida is bringing the stove."
      - "Ilya says we can take his two-man dome this weekend."
      - "Beatriz will drive."
    memo: "um open the chat with whoever it was that's lending us the tent"
    candidates:
      A: "chat: Farida, online"
      B: "chat: Joss, away"
      C: "chat: Camping club, 12 members"
      D: "chat: Ilya, away"
      E: "chat: Beatriz, online"
    choice: "D"
    reference: "D"
    tags: [medium, no-punctuation, filler]
  - id: by_history-12
    split: dev
    history:
      - "Nana only ever learned Polish."
      - "My grandfather speaks German."
      - "Translate this menu into French."
    memo: "Pick the language I told you my grandmother speaks, this card is for her."
    candidates:
      A: "option: French, Français"
      B: "option: German, Deutsch"
      C: "option: Greek, Ελληνικά"
      D: "option: Dutch, Nederlands"
      E: "option: Polish, Polski"
    choice: "E"
    reference: "E"
    tags: [medium]
  - id: by_history-13
    split: test
    history:
      - "Let me see the cottage."
      - "Now the studio."
      - "What about the place that floats?"
      - "And the one below street level."
    memo: "Show the second one I viewed, no, sorry, the one after that."
    candidates:
      A: "listing: Canal Street, studio"
      B: "listing: Mill Lane, houseboat"
      C: "listing: Second Avenue, penthouse"
      D: "listing: Orchard Road, cottage"
      E: "listing: Kiln Yard, basement"
    choice: "B"
    reference: "B"
    tags: [hard, self-correction]
  - id: by_history-14
    split: test
    history:
      - "The physio said no running for now."
      - "She did clear me for lengths in the pool."
      - "My mate said rowing is okay, but what does he know."
    memo: "start the workout the physio said was okay for me"
    candidates:
      A: "tile: Running, 20 min"
      B: "tile: Rowing, 20 min"
      C: "tile: Skipping, 10 min"
      D: "tile: Squats, 15 min"
      E: "tile: Swimming, 30 min"
    choice: "E"
    reference: "E"
    tags: [medium, no-punctuation]
  - id: by_history-15
    split: test
    history:
      - "Try Impact. Ugh, shouty."
      - "Try Garamond. Oh, that's elegant."
      - "Try Courier. Looks like a tax form."
    memo: "Give me that font again, the one I said looked elegant."
    candidates:
      A: "font: Garamond, Aa"
      B: "font: Impact, Aa"
      C: "font: Courier, Aa"
      D: "font: Verdana, Aa"
    choice: "A"
    reference: "A"
    tags: [easy]
  - id: by_history-16
    split: dev
    history:
      - "The tomatoes are bone dry and wilting."
      - "The roses are still soaked from the rain."
    memo: "water the bed that i told you looked thirsty"
    candidates:
      A: "zone: Roses, idle"
      B: "zone: Lawn, idle"
      C: "zone: Tomatoes, idle"
      D: "zone: Herb bed, idle"
    choice: "C"
    reference: "C"
    tags: [easy, no-punctuation]
  - id: by_history-17
    split: test
    history:
      - "My group is Amara, Lotte, Teo and Sunil."
      - "Teo and Amara are back on the coach."
      - "Hugh is with the other teacher."
      - "Sunil just got on."
    memo: "mark the one kid from my group who i haven't mentioned coming back yet"
    candidates:
      A: "pupil: Amara, Mark missing"
      B: "pupil: Teo, Mark missing"
      C: "pupil: Sunil, Mark missing"
      D: "pupil: Lotte, Mark missing"
      E: "pupil: Hugh, Mark missing"
    choice: "D"
    reference: "D"
    tags: [hard, no-punctuation]
  - id: by_history-18
    split: test
    history:
      - "Towels are in, run Cottons."
      - "Sweaters next, use the gentlest one."
      - "Gym kit, same as last week, Quick."
    memo: "Run the cycle I used for the jumpers last week, these are the same wool."
    candidates:
      A: "program: Cottons, 60°"
      B: "program: Quick, 30°"
      C: "program: Delicates, 20°"
      D: "program: Eco, 40°"
    choice: "C"
    reference: "C"
    tags: [medium]
  - id: by_history-19
    split: test
    history:
      - "Lost at chess again."
      - "Dominoes ended in a draw."
      - "Beat Uncle Rafi at backgammon!"
    memo: "let's play the game that i won i'm feeling lucky again"
    candidates:
      A: "game: Chess, Play"
      B: "game: Backgammon, Play"
      C: "game: Lucky Dice, Play"
      D: "game: Dominoes, Play"
    choice: "B"
    reference: "B"
    tags: [easy, no-punctuation]
