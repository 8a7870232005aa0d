format: 1
id: earlier_memos
title: "What in an earlier memo does this one refer to?"
instruction: "Use the earlier memos to say what this memo refers to. Answer in one short sentence."
max_tokens: 40
baseline: history_overlap
cases:
  - id: earlier_memos-01
    split: test
    history:
      - "Anniversary dinner at Casa Lumen was wonderful."
      - "Need to book a table for the team lunch at Noodle Yard."
    memo: "Book a table for Friday, same place we went to mark ten years of marriage."
    question: "Which restaurant should be booked? Answer in one short sentence."
    must: ["The restaurant is Casa Lumen."]
    must_not: ["The restaurant is Noodle Yard."]
    reference: "Book Casa Lumen."
    tags: [easy, distractor]
  - id: earlier_memos-02
    split: dev
    history:
      - "Torn between two tents, the Ridgeback and the Marlin."
      - "Ordered the Ridgeback."
      - "Camping stove needs a new gas canister."
    memo: "this tent leaks so it's going back and i'll get the other one instead"
    question: "Which tent will the speaker get now? Answer in one short sentence."
    must: ["The tent is the Marlin."]
    must_not: ["The speaker will get the Ridgeback now."]
    reference: "The speaker will get the Marlin."
    tags: [easy, no-punctuation]
  - id: earlier_memos-03
    split: test
    history:
      - "Hallway's finished, did it in Pale Sage."
      - "Did the nursery in Butter Yellow."
      - "Paint for the spare room: Slate Blue is the colour on offer this week."
    memo: "For the spare room, forget the offer, let's use the same paint colour as the baby has."
    question: "Which colour will the spare room be? Answer in one short sentence."
    must: ["The colour is Butter Yellow."]
    must_not: ["The spare room will be Slate Blue.", "The spare room will be Pale Sage."]
    reference: "The spare room will be Butter Yellow."
    tags: [medium, distractor]
  - id: earlier_memos-04
    split: test
    history:
      - "Ilse babysat on Friday, kids adored her."
      - "Tomasz sat for us Sunday and let them stay up till midnight."
      - "Correction to that Friday note: it was her sister Greta who came, Ilse was ill."
      - "Need a sitter for the tenth, Tomasz says he's free."
    memo: "for the tenth get the sitter the children loved not the late bedtime one"
    question: "Who should be asked to babysit? Answer in one short sentence."
    must: ["The babysitter is Greta."]
    must_not: ["Ilse should be asked to babysit.", "Tomasz should be asked to babysit."]
    reference: "Ask Greta to babysit."
    tags: [hard, self-correction, distractor, no-punctuation]
  - id: earlier_memos-05
    split: test
    history:
      - "Lent my ladder to Osvaldo."
      - "Lent the drill to Bea."
      - "Gutters need clearing before the rain, ask Hamish if he can help."
    memo: "I can't reach the gutters, so I need that thing back from whoever's got it."
    question: "Who should the speaker contact to get it back? Answer in one short sentence."
    must: ["The person to contact is Osvaldo."]
    must_not: ["The speaker should contact Bea.", "The speaker should contact Hamish."]
    reference: "Contact Osvaldo to get the ladder back."
    tags: [easy]
  - id: earlier_memos-06
    split: dev
    history:
      - "Glaze test one, fired to 1200, it crawled."
      - "Test two at 1240, smooth and glossy, perfect."
      - "Test three at 1280, ran all over the kiln shelf."
      - "The mugs for the market are dry and ready to glaze."
    memo: "Fire the market mugs at whatever temperature actually worked."
    question: "What temperature should the mugs be fired at? Answer in one short sentence."
    must: ["The temperature is 1240."]
    must_not: ["The mugs should be fired at 1280.", "The mugs should be fired at 1200."]
    reference: "Fire them at 1240."
    tags: [medium, distractor]
  - id: earlier_memos-07
    split: test
    history:
      - "Charged the Novaks 45 for mowing."
      - "Charged Mrs Achebe 70 for cutting her hedge."
      - "New customer on Elm Row, I quoted 120 for the patio."
    memo: "the new customer on elm row wants her privet trimmed too so ask the same as i did last time for that kind of job"
    question: "How much should the speaker ask for the extra job? Answer in one short sentence."
    must: ["The price is 70."]
    must_not: ["The extra job costs 120.", "The extra job costs 45."]
    reference: "Ask 70 for the trimming."
    tags: [medium, distractor, no-punctuation]
  - id: earlier_memos-08
    split: test
    history:
      - "Three flats to see: Canal Street, Orchard Road and Tanner's Hill."
      - "Canal Street was damp all through."
      - "Saw Tanner's Hill today, lovely, but way over budget."
    memo: "Ring the agent and get a viewing for the one we haven't been to yet."
    question: "Which flat does the speaker want to view? Answer in one short sentence."
    must: ["The flat is on Orchard Road."]
    must_not: ["The speaker wants to view Canal Street.", "The speaker wants to view Tanner's Hill."]
    reference: "The speaker wants to view the Orchard Road flat."
    tags: [hard, distractor]
  - id: earlier_memos-09
    split: dev
    history:
      - "Weekly egg order for the cafe is 10 trays."
      - "Make that 12 from now on, we keep running short."
      - "Festival week only: ordered 20 trays of eggs."
      - "Milk order is 30 litres as usual."
    memo: "festival's over so put the eggs back to what they were just before it"
    question: "How many trays should be ordered? Answer in one short sentence."
    must: ["The order is 12 trays."]
    must_not: ["The order should be 10 trays.", "The order should be 20 trays."]
    reference: "Order 12 trays."
    tags: [hard, self-correction, distractor, no-punctuation]
  - id: earlier_memos-10
    split: test
    history:
      - "Took the coast road to Gran's, no traffic at all."
      - "Drove to Gran's on the motorway, stuck for two hours."
    memo: "going to gran's on sunday and i'll drive the way that was quiet"
    question: "Which route will the speaker take? Answer in one short sentence."
    must: ["The route is the coast road."]
    must_not: ["The speaker will take the motorway."]
    reference: "The speaker will take the coast road."
    tags: [easy, distractor, no-punctuation]
  - id: earlier_memos-11
    split: test
    history:
      - "Dr Halloran was so gentle with the rabbit."
      - "Dr Szabo saw the cat, really rough and rushed."
      - "Tortoise is due a check-up, the vet says Dr Szabo has slots."
    memo: "For the tortoise check-up, not the vet I complained about. Ask for the other one, even if we wait."
    question: "Which vet should the speaker ask for? Answer in one short sentence."
    must: ["The vet is Dr Halloran."]
    must_not: ["The speaker should ask for Dr Szabo."]
    reference: "Ask for Dr Halloran."
    tags: [medium, negation]
  - id: earlier_memos-12
    split: test
    history:
      - "Rukmini is taking over the accounts from Joel."
      - "Sent the March receipts to Joel, his last batch."
      - "Wen is taking over the stockroom from Rukmini."
    memo: "april receipts are ready so send them like last time only to his replacement obviously"
    question: "Who should get the April receipts? Answer in one short sentence."
    must: ["The receipts go to Rukmini."]
    must_not: ["The April receipts go to Joel.", "The April receipts go to Wen."]
    reference: "Send them to Rukmini."
    tags: [hard, distractor, no-punctuation]
  - id: earlier_memos-13
    split: dev
    history:
      - "Gave Dad a scarf for his birthday."
      - "Gave Mum a jigsaw for hers, she was thrilled."
      - "Uncle Piet's birthday is coming, he already has enough whisky."
    memo: "For Uncle Piet's birthday, get the same thing I got my mother."
    question: "What should the speaker buy? Answer in one short sentence."
    must: ["The present is a jigsaw."]
    must_not: ["The speaker should buy a scarf.", "The speaker should buy whisky."]
    reference: "Buy a jigsaw."
    tags: [easy, distractor]
  - id: earlier_memos-14
    split: test
    history:
      - "Sat in row F at the opera and could see everything."
      - "Row P for the ballet, stuck behind a pillar."
      - "Tickets for the musical go on sale soon, row A costs a fortune."
    memo: "when the musical tickets go on sale get the row where we had the good view"
    question: "Which row should the speaker book? Answer in one short sentence."
    must: ["The row is F."]
    must_not: ["The speaker should book row P.", "The speaker should book row A."]
    reference: "Book row F."
    tags: [easy, distractor, no-punctuation]
  - id: earlier_memos-15
    split: test
    history:
      - "Ran 5 kilometres on Monday."
      - "Ran 8 kilometres on Wednesday."
      - "Ran 14 kilometres on Saturday, legs are wrecked."
    memo: "Tomorrow I'll do Saturday's distance again. Actually no, too much. Make it the same as the run before that one."
    question: "How far will the speaker run tomorrow? Answer in one short sentence."
    must: ["The distance is 8 kilometres."]
    must_not: ["The speaker will run 14 kilometres tomorrow.", "The speaker will run 5 kilometres tomorrow."]
    reference: "The speaker will run 8 kilometres."
    tags: [medium, self-correction]
  - id: earlier_memos-16
    split: test
    history:
      - "Spare shed key lives in the blue teapot."
      - "Passports are in the desk drawer."
      - "Cleared out the desk, everything from it is now in the attic trunk."
      - "Birth certificates came, they're on the hall table for now."
    memo: "put the birth certificates in with the passports wherever those ended up"
    question: "Where should the birth certificates go? Answer in one short sentence."
    must: ["The place is the attic trunk."]
    must_not: ["They should go in the desk drawer.", "They should go on the hall table."]
    reference: "Put them in the attic trunk."
    tags: [hard, distractor, no-punctuation]
  - id: earlier_memos-17
    split: dev
    history:
      - "Caught three perch at Alder Weir."
      - "Not one bite all day at Kestrel Lake."
      - "Taking Milo fishing Saturday, he's never been. Tackle shop suggests the canal."
    memo: "for milo on saturday go back to the plaice where i actually had some luck"
    question: "Where will they fish? Answer in one short sentence."
    must: ["The place is Alder Weir."]
    must_not: ["They will fish at Kestrel Lake.", "They will fish at the canal."]
    reference: "They will fish at Alder Weir."
    tags: [medium, recognition-slip, distractor, no-punctuation]
  - id: earlier_memos-18
    split: test
    history:
      - "Made lentil curry for the neighbours and they had seconds."
      - "Made fish pie for the potluck and nobody touched it."
    memo: "There's another potluck on Thursday. I'll make the dish that people liked."
    question: "What will the speaker cook? Answer in one short sentence."
    must: ["The dish is lentil curry."]
    must_not: ["The speaker will cook fish pie."]
    reference: "The speaker will cook lentil curry."
    tags: [easy, distractor]
  - id: earlier_memos-19
    split: test
    history:
      - "Interviewed Sanna, ten years at sea as a ship's cook."
      - "Interviewed Kofi, straight out of college, very keen."
      - "Interviewed Lucian, wants the job but can't start till autumn."
    memo: "um right so i've slept on it and i'm giving the job to the uh the one who used to work on boats"
    question: "Who gets the job? Answer in one short sentence."
    must: ["The person chosen is Sanna."]
    must_not: ["Lucian gets the job.", "Kofi gets the job."]
    reference: "Sanna gets the job."
    tags: [medium, filler, distractor, no-punctuation]
  - id: earlier_memos-20
    split: test
    history:
      - "Beans went in the north bed this year."
      - "Potatoes in the south bed, and they got blight."
      - "Onions went in the east bed."
      - "Garlic bulbs arrived, the west bed is empty but it floods."
    memo: "Don't put the garlic in the empty bed. Plant it where the legumes were."
    question: "Which bed should the garlic go in? Answer in one short sentence."
    must: ["The bed is the north bed."]
    must_not: ["The garlic goes in the west bed.", "The garlic goes in the east bed."]
    reference: "Plant it in the north bed."
    tags: [hard, negation, distractor]
  - id: earlier_memos-21
    split: dev
    history:
      - "Name ideas for the podcast, in order: Low Tide, Salt Hour, Harbour Talk."
      - "Going with Low Tide."
      - "Logo sketch is done, Imre thinks Harbour Talk looks best on it."
    memo: "Turns out our name's already taken by another podcast, so move to the next one down my original list."
    question: "What will the podcast be called now? Answer in one short sentence."
    must: ["The name is Salt Hour."]
    must_not: ["The podcast will be called Harbour Talk.", "The podcast will now be called Low Tide."]
    reference: "It will be called Salt Hour."
    tags: [hard, distractor]
  - id: earlier_memos-22
    split: test
    history:
      - "Portraits in the studio, used the 85 millimetre lens."
      - "Shot the Haddad wedding on the 35 millimetre."
      - "Rental shop has a 50 millimetre lens free on Saturday."
    memo: "saturday's another bride and groom so no need to rent just pack the lens i had for the last pair"
    question: "Which lens should the speaker pack? Answer in one short sentence."
    must: ["The lens is the 35 millimetre."]
    must_not: ["The speaker should pack the 50 millimetre lens.", "The speaker should pack the 85 millimetre lens."]
    reference: "Pack the 35 millimetre lens."
    tags: [medium, distractor, no-punctuation]
