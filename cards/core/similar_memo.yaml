format: 1
id: similar_memo
title: Which old memo is most similar?
instruction: Which old memo is about the same matter as the new memo? Reply with its letter.
max_tokens: 24
baseline: word_overlap
cases:
  - id: similar_memo-01
    split: test
    memo: "The new accordion strap arrived, and it's so much kinder to my shoulder than the old one."
    candidates:
      A: "Try the lentil soup with smoked paprika next time."
      B: "Gutters are full of leaves again, mostly round the back."
      C: "My accordion strap digs into my shoulder. Order a new one."
      D: "Ask Bruno if he still wants that old desk lamp."
    choice: C
    reference: "C"
    tags: [easy]
  - id: similar_memo-02
    split: dev
    memo: "that back molar kept me awake all night again and cold water makes it so much worse i really can't put off getting it looked at"
    candidates:
      A: "no cold water in the back bathroom again, the valve is getting worse"
      B: "toothache since the weekend, cold drinks hurt, ring the dentist"
      C: "next door's party kept me awake all night, have a word with them"
      D: "dig out last year's fuel receipts before starting on the tax return"
    choice: B
    reference: "B"
    tags: [medium, distractor, no-punctuation]
  - id: similar_memo-03
    split: test
    memo: "Finally asked my manager for more money. She didn't say no, she said she'd take the number upstairs and come back to me after the budget meeting."
    candidates:
      A: "Two years on the same money. Work up the nerve to ask for a raise."
      B: "My manager wants the slides for the budget meeting cut down to ten."
      C: "The lady upstairs said she'd take in parcels for me, get her number."
      D: "Theo's football boots are too small already, try the swap shop on Saturday."
    choice: A
    reference: "A"
    tags: [medium, distractor]
  - id: similar_memo-04
    split: test
    memo: "this isn't about the kitchen tiles or the grout colour that's all settled it's the other thing the scratching over the bedroom ceiling is back and now there's droppings next to the christmas boxes"
    candidates:
      A: "kitchen tiles are chosen, still torn on the grout colour, grey or white"
      B: "bedroom ceiling needs another coat, the old colour is showing through"
      C: "food bank needs two more drivers before the tenth, ask around at work"
      D: "think there's mice in the attic, heard scratching, better buy some traps"
    choice: D
    reference: "D"
    tags: [hard, negation, distractor, no-punctuation]
  - id: similar_memo-05
    split: dev
    memo: "fed the sourdough starter with rye flour and it has finally doubled in size"
    candidates:
      A: "My sourdough starter won't rise. Maybe try rye flour."
      B: "Left headlight on the truck is out again."
      C: "Sign Pilar up for swimming before places go."
      D: "That podcast on Roman roads was really good."
    choice: A
    reference: "A"
    tags: [easy, no-punctuation]
  - id: similar_memo-06
    split: test
    memo: "Okay, I'll open with the story of how Dev met her at the bus stop, skip the stag weekend entirely, and end by getting everyone to raise a glass. Five minutes, tops."
    candidates:
      A: "Dev still owes me ninety for the stag weekend, and so does everyone else."
      B: "I'm Dev's best man and I need a speech, with one really good story."
      C: "Recycling centre takes old paint tins now, but only on weekday mornings."
      D: "Story idea, a woman who can skip five minutes of her life at will."
    choice: B
    reference: "B"
    tags: [medium, distractor]
  - id: similar_memo-07
    split: test
    memo: "The pest man took down the wasp nest over the porch, so we can use the front door again."
    candidates:
      A: "Learn the bridge of that new song before Thursday."
      B: "Auntie Bea would love a scarf for her birthday."
      C: "Quarterly sales were flat, but online orders grew."
      D: "Big wasp nest over the porch. Call someone."
    choice: D
    reference: "D"
    tags: [easy]
  - id: similar_memo-08
    split: dev
    memo: "Mrs Tanaka rang about the hedge, sorry, no, the hedge is Mrs Doyle. Mrs Tanaka is the one with the fish. She says the level's dropped another three inches, so the liner must be torn somewhere."
    candidates:
      A: "Mrs Doyle rang about the hedge, she wants another three inches off the top."
      B: "Mrs Tanaka says the patio isn't level, one slab rocks when she steps on it."
      C: "Both mowers need their blades sharpening before we get busy in April."
      D: "Mrs Tanaka's koi pond seems to be losing water, keep an eye on it."
    choice: D
    reference: "D"
    tags: [hard, self-correction, distractor]
  - id: similar_memo-09
    split: test
    memo: "the airline called they found my suitcase in madrid and a driver is bringing it to the hotel tonight"
    candidates:
      A: "Luggage never showed up. Filed a report with the airline."
      B: "The hotel breakfast is overpriced, there's a cafe over the road."
      C: "Found a flamenco show in Madrid tonight, called and got two seats."
      D: "Laptop needs updating before it will talk to that new scanner."
    choice: A
    reference: "A"
    tags: [easy, distractor, no-punctuation]
  - id: similar_memo-10
    split: test
    memo: "um so we went round maple court with dad today and he actually liked it there's a nurse on all night and the rooms look onto a garden and he could bring his own armchair"
    candidates:
      A: "dad's armchair needs new springs, get a price from the upholsterer"
      B: "the maple in the garden dropped a branch in the night, look at it today"
      C: "dad can't manage living alone, go round some care homes soon"
      D: "tennis is booked for sunday, kofi says we're playing doubles this time"
    choice: C
    reference: "C"
    tags: [medium, distractor, filler, no-punctuation]
  - id: similar_memo-11
    split: dev
    memo: "Ran eighteen miles this morning, my longest marathon training run so far. Legs feel fine."
    candidates:
      A: "We're out of printer ink and large envelopes."
      B: "Move the basil indoors before the first frost."
      C: "Marathon training plan: add two miles every week."
      D: "Ask the bank why that fee appeared twice."
    choice: C
    reference: "C"
    tags: [easy]
  - id: similar_memo-12
    split: test
    memo: "Good news, Hollis Brewing finally paid. Ninety days late and not a word of apology, but the money for the label artwork is in the account, so I can stop chasing."
    candidates:
      A: "Hollis Brewing want new label artwork for the winter stout, sketches due in ten days."
      B: "Third email chasing Hollis about my overdue invoice, and still nothing."
      C: "Life drawing has moved to Wednesdays, bring charcoal and a bigger pad this time."
      D: "Pemberton Dairy still haven't paid for the van artwork, sixty days now, keep chasing."
    choice: B
    reference: "B"
    tags: [hard, distractor]
  - id: similar_memo-13
    split: test
    memo: "the shelter approved us so we can bring the greyhound home on saturday"
    candidates:
      A: "Renew the fishing licence before the season opens."
      B: "Applied to adopt a greyhound from the shelter today."
      C: "My reading glasses have a loose screw again."
      D: "Staff rota for December still has three gaps."
    choice: B
    reference: "B"
    tags: [easy, no-punctuation]
  - id: similar_memo-14
    split: dev
    memo: "turned the key this morning and just got a click again had to get a jump from the neighbour so that's twice this week i think it's time for a new one"
    candidates:
      A: "Car wouldn't start this morning. Battery might be dying."
      B: "Get a new key cut for the neighbour this week."
      C: "My knee gives a click when I jump, twice this morning."
      D: "Our mattress sags badly on one side, look in the January sales."
    choice: A
    reference: "A"
    tags: [medium, distractor, no-punctuation]
  - id: similar_memo-15
    split: test
    memo: "so the doctor says it's not the dairy after all the blood test came back and it's silly ack disease which means no more bread or pasta for lina but at least we know why her tummy's been hurting"
    candidates:
      A: "lina wants to make bread and pasta from scratch for her cooking badge"
      B: "my own blood test came back, the doctor says the cholesterol is fine"
      C: "boiler warranty runs out at easter, ask about extending"
      D: "lina keeps getting stomach aches after meals, take her to see a doctor"
    choice: D
    reference: "D"
    tags: [hard, recognition-slip, negation, distractor, no-punctuation]
  - id: similar_memo-16
    split: test
    memo: "The landlord has agreed to give back the whole eight hundred. Sending him the pictures from the day we moved in did the trick, the carpet stain was plainly there already."
    candidates:
      A: "New carpet for the stairs would be about eight hundred, fitted."
      B: "Look up whether lemon trees can survive a winter on a balcony."
      C: "Landlord is keeping our deposit over damage we never caused."
      D: "The landlord at the pub has agreed to give us the back room."
    choice: C
    reference: "C"
    tags: [medium, distractor]
  - id: similar_memo-17
    split: dev
    memo: "Someone handed my wallet in at the police station, with all the cards still inside."
    candidates:
      A: "Idea for a comic about a very shy volcano."
      B: "Freezer needs defrosting before the big shop."
      C: "Coach says practice moves indoors from November."
      D: "Lost my wallet on the tram, cards and everything."
    choice: D
    reference: "D"
    tags: [easy]
  - id: similar_memo-18
    split: test
    memo: "okay just leaving the school it's pouring and i've left my umbrella in the staff room again never mind the coach for the zoo trip is booked so that's off my plate and the reports are done thank goodness what i actually want to get down is that i moved owen to the front row today like i'd been wondering about and it made a huge difference he copied everything down no screwing up his face no asking the girl next to him what it says so i'm fairly sure now it isn't attention at all and i'm going to suggest to his mum that she takes him to an optician right where did i park"
    candidates:
      A: "Owen keeps squinting at the board in school, could be his eyesight."
      B: "Get a coach booked for the school zoo trip, and ask what it costs."
      C: "Owen's mum wants to know if he can have a front row part in the play."
      D: "Netball bibs are falling apart, see whether there's any budget left for new ones."
    choice: A
    reference: "A"
    tags: [hard, long, distractor, no-punctuation]
  - id: similar_memo-19
    split: test
    memo: "Got a second quote for the solar panels, and it's two thousand cheaper than the first."
    candidates:
      A: "First quote for solar panels came to nine thousand."
      B: "Nadia's recital dress needs taking up an inch."
      C: "Saw a kingfisher down by the weir at dawn."
      D: "Change the password on our shop email account."
    choice: A
    reference: "A"
    tags: [easy]
  - id: similar_memo-20
    split: dev
    memo: "day twelve without one and the patches are helping though i still reach for the lighter with my morning coffee and i walked right past the lads outside on their break"
    candidates:
      A: "lawn is looking very bare under the swing, reseed it in spring"
      B: "quitting smoking on the first, for real now, get some patches in"
      C: "try a lighter roast for my morning coffee, the dark one is too bitter"
      D: "the lads on the day shift want their break moved to twelve"
    choice: B
    reference: "B"
    tags: [medium, distractor, no-punctuation]
  - id: similar_memo-21
    split: test
    memo: "Found it. Customers weren't clicking twice at all. Our server retries the payment when the bank is slow, so the card gets hit a second time. The login timeout is a separate bug, and I haven't touched that."
    candidates:
      A: "Login timeout bug, customers get kicked out when the server is slow."
      B: "New starter arrives Monday and still needs a laptop, a badge and a desk."
      C: "Customers want a second payment option at checkout, not only card."
      D: "Support says a few customers were double charged, no idea why yet."
    choice: D
    reference: "D"
    tags: [hard, negation, distractor]
  - id: similar_memo-22
    split: test
    memo: "a fox got into the coop again last night so i'm burying wire all the way round and fitting a proper bolt on the door"
    candidates:
      A: "the bolt on the bathroom door stuck again last night"
      B: "buy picture wire and a proper hook for the fox print"
      C: "something is killing our hens at night, two gone already"
      D: "swimming at the lake is free for pensioners now"
    choice: C
    reference: "C"
    tags: [easy, distractor, no-punctuation]
  - id: similar_memo-23
    split: dev
    memo: "Heard back from the archive in Cork. They've got a baptism record for a Bridget, 1871, and the father's name matches, so that's one more generation. Nothing to do with the holiday, though it does make me want to go."
    candidates:
      A: "Holiday thought, fly to Cork in May and go along the coast for one more week."
      B: "Baby Bridget's baptism is on the ninth, check the name with Father Quinn."
      C: "Family tree is stuck at great-grandmother Bridget, can't trace her father."
      D: "Piano is badly out of tune since we moved it, find someone local to come round."
    choice: C
    reference: "C"
    tags: [hard, negation, distractor]
  - id: similar_memo-24
    split: test
    memo: "finished knitting the second sleeve so the blue cardigan only needs buttons now"
    candidates:
      A: "Parking permit goes up in price from April."
      B: "Started knitting a blue cardigan, one sleeve done."
      C: "Tell Osei the forklift is due its service."
      D: "Slept badly, too much tea after dinner probably."
    choice: B
    reference: "B"
    tags: [easy, no-punctuation]
  - id: similar_memo-25
    split: test
    memo: "Rang Camila and we both said sorry. We talked for two hours, had a bit of a cry, and agreed that what got said at New Year stays there. I feel ten kilos lighter."
    candidates:
      A: "New Year goal, get ten kilos lighter by walking two hours a day."
      B: "Bike chain keeps slipping in top gear, drop it at the repair place."
      C: "Rang the phone company, two hours on hold and nobody said sorry."
      D: "Still not speaking to Camila since that awful row on January first."
    choice: D
    reference: "D"
    tags: [medium, distractor]
  - id: similar_memo-26
    split: dev
    memo: "uh the council's finally said yes so from june we can put six tables out on the pavement as long as we leave room for a wheelchair to get past and bring them in by ten"
    candidates:
      A: "six of the tables in the back room wobble, get them fixed by june"
      B: "asked the council for an outdoor seating licence, now we wait"
      C: "tell the council the pavement is cracked, a wheelchair can't get past"
      D: "marco thinks our espresso grinder needs new burrs, order some"
    choice: B
    reference: "B"
    tags: [medium, distractor, filler, no-punctuation]
  - id: similar_memo-27
    split: test
    memo: "they've given me the part of the nurse no wait i'm reading the wrong line of the email the nurse went to joyce i'm the ghost which is the one i read for anyway so all that practising in the shower paid off"
    candidates:
      A: "auditioning for a part in the village play on tuesday, so nervous"
      B: "email the nurse about joyce, she's been given the wrong tablets"
      C: "the part for the shower is paid for, they'll email when it's in"
      D: "bulbs should go in before november, tulips along the fence"
    choice: A
    reference: "A"
    tags: [hard, self-correction, distractor, no-punctuation]
  - id: similar_memo-28
    split: test
    memo: "The jury service people accepted my request, so it's postponed until after harvest."
    candidates:
      A: "Grease the bearings on the baler this week."
      B: "Hana wants a dinosaur cake with green icing."
      C: "Called for jury service. Ask to have it postponed."
      D: "Good sleeping bags are half price at Norrby's."
    choice: C
    reference: "C"
    tags: [easy]
  - id: similar_memo-29
    split: dev
    memo: "moved the router off the floor and put one of those booster plugs on the landing and now i get full bars at my desk no more freezing in the middle of calls"
    candidates:
      A: "Wifi keeps dropping upstairs and it keeps ruining my work calls."
      B: "It's freezing at my desk, get one of those little floor heaters."
      C: "Jo's school shoes have split, take her shopping Saturday."
      D: "Borrow a router to round off the edge of the landing shelf."
    choice: A
    reference: "A"
    tags: [medium, distractor, no-punctuation]
  - id: similar_memo-30
    split: test
    memo: "Counted the till again with Imran watching, and nobody's been stealing. The forty we're down every Friday is the window cleaner. He gets paid in cash and no one writes it in the book."
    candidates:
      A: "The window cleaner missed the top panes again on Friday, mention it to him."
      B: "The till keeps coming up short each week, and I hate suspecting the staff."
      C: "Imran wants every Friday off till his exams are over, put it in the book."
      D: "Awning is looking shabby, see whether a pressure wash would save it this year."
    choice: B
    reference: "B"
    tags: [hard, negation, distractor]
