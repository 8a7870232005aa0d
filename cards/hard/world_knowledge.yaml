format: 1
id: world_knowledge
title: "Which option does everyday knowledge point to?"
instruction: "Which option fits what the speaker needs? Answer with one letter."
max_tokens: 24
baseline: word_overlap
cases:
  - id: world_knowledge-01
    split: test
    memo: "The key snapped off in the back door and half of it's still in there. Need someone out today."
    candidates:
      A: "A roofer"
      B: "A plumber"
      C: "A locksmith"
      D: "A decorator"
    question: "Who should the speaker call? Answer with one letter."
    choice: "C"
    reference: "C. A locksmith can get the broken key out."
    tags: [easy]
  - id: world_knowledge-02
    split: dev
    memo: "we're out of cumin and turmeric and there's about a spoonful of paprika left"
    candidates:
      A: "Garden jobs"
      B: "Groceries"
      C: "Car parts"
      D: "Stationery"
    question: "Which list does this belong on? Answer with one letter."
    choice: "B"
    reference: "B. They are spices, so groceries."
    tags: [easy, no-punctuation]
  - id: world_knowledge-03
    split: test
    memo: "every time i put the kettle and the toaster on together the whole kitchen goes dark and there's a sort of hot plastic smell from the wall by the window"
    candidates:
      A: "An electrician"
      B: "A kitchen designer"
      C: "A window fitter"
      D: "A gas engineer"
    question: "Who should the speaker call? Answer with one letter."
    choice: "A"
    reference: "A. It is a wiring fault, so an electrician."
    tags: [medium, misleading-cue, no-punctuation]
  - id: world_knowledge-04
    split: test
    memo: "Biscuit's thrown a shoe again, near fore, somewhere in the bottom field. She's not lame, she's eating fine, but I can't ride her on the road like that."
    candidates:
      A: "A shoe repairer"
      B: "A dog groomer"
      C: "A bike mechanic"
      D: "A farrier"
    question: "Who should the speaker book? Answer with one letter."
    choice: "D"
    reference: "D. A farrier shoes horses."
    rationale: "Biscuit is a horse, which the memo never says."
    tags: [hard, misleading-cue, distractor]
  - id: world_knowledge-05
    split: test
    memo: "I have to hold the menu at arm's length now, and the small print on jars is just a blur."
    candidates:
      A: "A dentist"
      B: "An optician"
      C: "A physiotherapist"
      D: "A dietitian"
    question: "Who should the speaker see? Answer with one letter."
    choice: "B"
    reference: "B. An optician, for an eye test."
    tags: [easy]
  - id: world_knowledge-06
    split: dev
    memo: "so for auntie's present i was thinking secateurs no wait she gave up the allotment it's all purling and casting off now she's halfway through a cardigan so more supplies for that"
    candidates:
      A: "A garden centre"
      B: "A fishing tackle shop"
      C: "A menswear shop"
      D: "A wool shop"
    question: "Which shop should the speaker go to? Answer with one letter."
    choice: "D"
    reference: "D. She knits now, so a wool shop."
    tags: [hard, self-correction, distractor, no-punctuation]
  - id: world_knowledge-07
    split: test
    memo: "note to self try the sicilian instead of the french when i've got black and stop bringing the queen out so early tariq punishes it every single week"
    candidates:
      A: "French lessons"
      B: "Chess"
      C: "Recipes"
      D: "Royal history"
    question: "Which folder does this memo belong in? Answer with one letter."
    choice: "B"
    reference: "B. These are chess openings."
    tags: [medium, misleading-cue, no-punctuation]
  - id: world_knowledge-08
    split: test
    memo: "Lunch for the new hire. She's coeliac, properly, not a fad. She isn't vegetarian and dairy's fine, so, um, just pick whichever one won't make her ill."
    candidates:
      A: "Vegetarian couscous salad"
      B: "Pearl barley soup"
      C: "Dairy-free spaghetti"
      D: "Grilled salmon with boiled potatoes"
    question: "Which dish should the speaker order for her? Answer with one letter."
    choice: "D"
    reference: "D. It is the only one without gluten."
    rationale: "Couscous, barley and ordinary spaghetti contain gluten."
    tags: [hard, negation, distractor]
  - id: world_knowledge-09
    split: test
    memo: "landing in osaka on the third and the little noodle places only take cash so get some before the flight"
    candidates:
      A: "Yen"
      B: "Won"
      C: "Baht"
      D: "Rupees"
    question: "Which currency does the speaker need? Answer with one letter."
    choice: "A"
    reference: "A. Osaka is in Japan, which uses yen."
    tags: [easy, no-punctuation]
  - id: world_knowledge-10
    split: dev
    memo: "Driving home from the bakery, uh, there's a horrible grinding every time I slow down for the lights, and it takes much longer to stop than it used to."
    candidates:
      A: "The brakes"
      B: "The lights"
      C: "The exhaust"
      D: "The battery"
    question: "What should the garage check? Answer with one letter."
    choice: "A"
    reference: "A. Grinding and slow stopping mean worn brakes."
    tags: [medium, misleading-cue]
  - id: world_knowledge-11
    split: test
    memo: "the bow needs rehairing before the spring concert and i'm nearly out of rosin and the e string's going as well so one trip for all of it"
    candidates:
      A: "An archery shop"
      B: "A hair salon"
      C: "A violin shop"
      D: "A concert box office"
    question: "Where should the speaker go? Answer with one letter."
    choice: "C"
    reference: "C. A violin shop does all three."
    tags: [medium, misleading-cue, no-punctuation]
  - id: world_knowledge-12
    split: test
    memo: "Going to see Marisol in Buenos Aires for the whole of July. It's thirty-four degrees here and I'm living in shorts, so it's hard to even think about what goes in the case."
    candidates:
      A: "Shorts and sandals"
      B: "Swimwear and a sun hat"
      C: "Thin sleeveless tops"
      D: "A warm coat and jumpers"
    question: "What should the speaker pack? Answer with one letter."
    choice: "D"
    reference: "D. July is winter in Buenos Aires."
    tags: [hard, misleading-cue]
  - id: world_knowledge-13
    split: dev
    memo: "the pain's in a back molar and it shoots right up whenever i drink anything cold"
    candidates:
      A: "A vet"
      B: "An optician"
      C: "A dentist"
      D: "A podiatrist"
    question: "Who should the speaker see? Answer with one letter."
    choice: "C"
    reference: "C. A molar is a tooth, so a dentist."
    tags: [easy, no-punctuation]
  - id: world_knowledge-14
    split: test
    memo: "Pick up nappies, a couple of dummies and a tin of formula on the way back."
    candidates:
      A: "A puppy"
      B: "A baby"
      C: "A teenager"
      D: "A maths teacher"
    question: "Who is this shopping for? Answer with one letter."
    choice: "B"
    reference: "B. These are baby supplies."
    tags: [easy]
  - id: world_knowledge-15
    split: test
    memo: "ok so the sour doe starter has a grey liquid on top and the last two came out flat as a brick maybe feed it twice a day and prove it longer overnight"
    candidates:
      A: "Feeding the deer"
      B: "Car starter repairs"
      C: "Bread baking"
      D: "Brick laying"
    question: "Which notebook does this memo belong in? Answer with one letter."
    choice: "C"
    reference: "C. It is about sourdough bread."
    tags: [hard, recognition-slip, misleading-cue, no-punctuation]
  - id: world_knowledge-16
    split: test
    memo: "Little piles of sawdust under the beams again, and dozens of tiny round holes that weren't there at Easter. The roof's dry, I checked, and the chimney's fine."
    candidates:
      A: "A pest control firm"
      B: "A chimney sweep"
      C: "A gutter cleaner"
      D: "A carpet fitter"
    question: "Who should the speaker call? Answer with one letter."
    choice: "A"
    reference: "A. The signs point to woodworm."
    tags: [medium, distractor]
  - id: world_knowledge-17
    split: dev
    memo: "it's not for the garden it's for the bathroom the shower head's all furred up with that chalky white crust and i'd rather soak it in something we've already got in the cupboard"
    candidates:
      A: "Vinegar"
      B: "Olive oil"
      C: "Milk"
      D: "White sugar syrup"
    question: "What should the speaker soak it in? Answer with one letter."
    choice: "A"
    reference: "A. Vinegar dissolves limescale."
    tags: [hard, misleading-cue, negation, no-punctuation]
  - id: world_knowledge-18
    split: test
    memo: "two birdies on the back nine and only one bunker all afternoon best round i've had this year"
    candidates:
      A: "Golf"
      B: "Birdwatching"
      C: "Swimming"
      D: "Pub quiz"
    question: "Which folder does this memo belong in? Answer with one letter."
    choice: "A"
    reference: "A. Birdies and bunkers are golf terms."
    tags: [easy, no-punctuation]
  - id: world_knowledge-19
    split: test
    memo: "For the school mural, the pond's done, so next is the grass. No, sorry, Ines did the grass. It's the pumpkins, and we've run out of that colour, so I'll have to mix it."
    candidates:
      A: "Blue and yellow"
      B: "Red and blue"
      C: "Red and yellow"
      D: "Black and white"
    question: "Which two paints should the speaker mix? Answer with one letter."
    choice: "C"
    reference: "C. Red and yellow make orange for the pumpkins."
    tags: [hard, self-correction, distractor]
  - id: world_knowledge-20
    split: test
    memo: "um so grandad wants to get it written down properly who gets the house and the boat and the clocks after he's gone signed and witnessed and all that so nobody argues"
    candidates:
      A: "A boat builder"
      B: "A lawyer"
      C: "A clock repairer"
      D: "A house painter"
    question: "Who should the speaker book for him? Answer with one letter."
    choice: "B"
    reference: "B. He wants a will, so a lawyer."
    tags: [medium, misleading-cue, filler, no-punctuation]
  - id: world_knowledge-21
    split: dev
    memo: "Mr Adeyemi in room six, it's his birthday, and he's a practising Muslim, very strict about what he eats and drinks. The residents' fund will cover one present."
    candidates:
      A: "A bottle of birthday champagne"
      B: "A hamper of pork pies"
      C: "Rum truffles"
      D: "A box of dates"
    question: "Which present suits him? Answer with one letter."
    choice: "D"
    reference: "D. Dates have no pork or alcohol."
    tags: [medium, misleading-cue]
  - id: world_knowledge-22
    split: test
    memo: "The taps are fine and the drains are fine, but a football's gone straight through the big pane in the conservatory. I've taped cardboard over the hole for tonight."
    candidates:
      A: "A drains specialist"
      B: "A football coach"
      C: "An upholsterer"
      D: "A glazier"
    question: "Who should the speaker call? Answer with one letter."
    choice: "D"
    reference: "D. A glazier replaces broken glass."
    tags: [medium, distractor]
