format: 1
id: title
title: "Give this memo a useful title"
instruction: "Give this memo a short title that names its main subject. Reply with the title only."
max_tokens: 24
baseline: keywords
cases:
  - id: title-01
    split: test
    memo: "Morning, morning, lovely morning. The dishwasher is leaking again, there's a puddle under it after every cycle."
    must: ["It is about the dishwasher.", "The dishwasher is leaking."]
    reference: "Dishwasher Leaking Again"
    tags: [easy]
  - id: title-02
    split: dev
    memo: "on the tram on the number six tram which is packed as usual anyway for my speech at ilka's retirement i'll open with her first day then the time she locked the auditor in and finish on a toast"
    must: ["It is about a speech.", "It concerns a retirement."]
    must_not: ["It is about a tram ride."]
    reference: "Ilka's Retirement Speech"
    tags: [medium, distractor, no-punctuation]
  - id: title-03
    split: test
    memo: "shoes off at the door no guests after eleven whoever cooks doesn't wash up bins go out in turns and nobody touches anybody else's shelf in the fridge if all four of us in the flat sign up to those we might get through the year without a murder"
    must: ["It is about rules for a shared home."]
    reference: "Flat House Rules"
    tags: [hard, no-punctuation]
  - id: title-04
    split: test
    memo: "Lentil soup, the way Teta makes it: one cup red lentils, one onion, cumin, simmer twenty minutes, lemon at the end."
    must: ["It is about lentil soup."]
    reference: "Teta's Lentil Soup Recipe"
    tags: [easy]
  - id: title-05
    split: test
    memo: "Notes on the kitchen tiles. Kitchen tiles, kitchen tiles. Why do I keep saying kitchen? That room's finished. These are for the bathroom: sage green, matte, six square metres."
    must: ["It is about tiles.", "It concerns the bathroom."]
    must_not: ["The tiles are for the kitchen."]
    reference: "Bathroom Tile Choice"
    tags: [hard, self-correction]
  - id: title-06
    split: dev
    memo: "Well, that was a long walk home. I've lost my wallet, and it's not in any of my pockets."
    must: ["It is about a wallet.", "The wallet is lost."]
    reference: "Lost Wallet"
    tags: [easy]
  - id: title-07
    split: test
    memo: "um so coffee with bram good coffee actually really good coffee and out of nowhere he offers me a job running his whole warehouse more money car included and i said i'd think it over and then we had another coffee and talked about his coffee machine for half an hour which he's very proud of"
    must: ["It is about a job offer."]
    reference: "Warehouse Job Offer from Bram"
    tags: [medium, distractor, filler, no-punctuation]
  - id: title-08
    split: test
    memo: "This isn't about the rent, the rent is fine, I've paid the rent. It's the mould on the bedroom ceiling. It has doubled since autumn and it's creeping toward the window."
    must: ["It is about mould."]
    must_not: ["It is about a problem with the rent."]
    reference: "Spreading Bedroom Mould"
    tags: [medium, negation]
  - id: title-09
    split: dev
    memo: "maybe biscuit maybe pepper the kids are pushing for captain and i quite like juno whatever we pick i have to be able to shout it across a park once the puppy's here"
    must: ["It is about names.", "It concerns a dog."]
    reference: "Puppy Name Ideas"
    tags: [hard, no-punctuation]
  - id: title-10
    split: test
    memo: "The tractor has a flat tyre, rear left. I've left it by the top gate, next to the hay, the old hay."
    must: ["It is about the tractor.", "A tyre is flat."]
    reference: "Flat Tyre on the Tractor"
    tags: [easy]
  - id: title-11
    split: test
    memo: "Just leaving the clubhouse, if I can find the car. Everybody at the club wants to talk about the new shirts. Blue shirts, striped shirts, who pays for shirts, whether the sponsor goes on the front of the shirts or the back. I'm not recording this for that. Our goalkeeper has broken her wrist, she's out for the season, and we have nobody else who can play there."
    must: ["It is about the goalkeeper."]
    must_not: ["It is about new shirts."]
    reference: "Goalkeeper Out for the Season"
    tags: [hard, distractor]
  - id: title-12
    split: dev
    memo: "okay okay is this on right so um things to ask when i see the surgeon how long on crutches when can i drive will i be awake for it and uh can i fly afterwards"
    must: ["It is about questions to ask.", "It concerns surgery."]
    reference: "Questions for the Surgeon"
    tags: [medium, filler, no-punctuation]
  - id: title-13
    split: test
    memo: "Guess what, guess what! After three tries I finally passed my driving test. Only two minor faults."
    must: ["It is about a driving test.", "The test was passed."]
    reference: "Passed My Driving Test"
    tags: [easy]
  - id: title-14
    split: test
    memo: "the sour doe starter has gone flat no bubbles smells like nail polish hasn't risen in days even with fresh flour i've been feeding it and feeding it"
    must: ["It is about a sourdough starter."]
    must_not: ["It is about a deer."]
    reference: "Sourdough Starter Not Rising"
    tags: [medium, recognition-slip, no-punctuation]
  - id: title-15
    split: dev
    memo: "Quick one while the kettle boils. Birthday present for Grandpa: maybe a bird feeder, maybe slippers, maybe a big atlas."
    must: ["It is about a gift.", "It is for Grandpa."]
    reference: "Birthday Gift Ideas for Grandpa"
    tags: [easy]
  - id: title-16
    split: test
    memo: "so the plan for the honeymoon was portugal and i've got pages on portugal hotels in portugal trains in portugal a whole list of beaches my cousin sent me bin all that we've both fallen for iceland so ten days round the ring road in a camper"
    must: ["It is about a honeymoon."]
    must_not: ["The honeymoon will be in Portugal."]
    reference: "Iceland Honeymoon Plan"
    tags: [hard, self-correction, no-punctuation]
  - id: title-17
    split: test
    memo: "Someone has been using my credit card. Three charges I never made, all overnight. I only noticed because I was buying cat litter, the clumping litter, the cat won't touch any other litter."
    must: ["It is about suspicious use of a card."]
    must_not: ["It is about cat litter."]
    reference: "Unauthorised Credit Card Charges"
    tags: [medium, distractor]
  - id: title-18
    split: dev
    memo: "Sorry about the wind, I'm up on the ferry deck, and it's a rough ferry today, half the ferry's feeling sick. I've been stuck for a month and it just came to me, so I want it down before it goes. The lighthouse keeper never posted the letters. His daughter finds them in the last chapter, in the biscuit tin, all forty, and she reads one and burns the rest. No reunion, no funeral, just her and the stove. That's how my novel ends. I always thought it needed a big storm and it really doesn't. Oh, there goes somebody's hat. Right, I'm going inside before I lose the phone as well."
    must: ["It is about the ending of a story."]
    must_not: ["It is about a ferry crossing."]
    reference: "Ending for My Novel"
    tags: [hard, distractor, long]
  - id: title-19
    split: test
    memo: "Because I know what I'm like after a week away: level four, row G, next to the lifts. That's where I parked."
    must: ["It is about parking."]
    reference: "Car Parked on Level 4, Row G"
    tags: [easy]
  - id: title-20
    split: test
    memo: "yeah so like i've been chewing on this for ages and ages and um i'm going to sell the boat we took it out twice last year and the mooring costs a fortune"
    must: ["It is about a boat.", "The boat is to be sold."]
    reference: "Selling the Boat"
    tags: [medium, filler, no-punctuation]
  - id: title-21
    split: dev
    memo: "Wasps have built a nest in the shed roof. Dozens of them, in and out, in and out, all afternoon."
    must: ["It is about wasps."]
    reference: "Wasp Nest in the Shed"
    tags: [easy]
  - id: title-22
    split: test
    memo: "People keep asking if the bakery is closing. Closing, closing, that's all I hear. We are not. We're taking the ovens and the staff two streets over to a bigger unit, and that's the news I want to get out."
    must: ["It is about the bakery.", "The business is moving."]
    must_not: ["The bakery is closing for good."]
    reference: "Bakery Moving to a Bigger Unit"
    tags: [hard, negation]
  - id: title-23
    split: test
    memo: "Right, here we are again. Today's workout was five sets of squats, three sets of rows and ten minutes on the bike."
    must: ["It is about a workout."]
    reference: "Today's Workout Log"
    tags: [easy]
  - id: title-24
    split: dev
    memo: "the neighbour's dog barks from midnight till about three every single night i've tried earplugs foam earplugs wax earplugs and i'm keeping a record now for the council"
    must: ["It is about a barking dog."]
    reference: "Neighbour's Dog Barking at Night"
    tags: [medium, distractor, no-punctuation]
  - id: title-25
    split: test
    memo: "twelve hundred rent three hundred food ninety for the bus pass forty phone and two hundred into savings which out of what i get paid each month leaves about a hundred and fifty for fun"
    must: ["It is about a budget."]
    reference: "Monthly Budget"
    tags: [hard, no-punctuation]
  - id: title-26
    split: test
    memo: "Thanks for the soup, Noor, gorgeous soup, I'll bring the pot back. No, no, I've got plenty, keep the rest of the soup for yourself. Mind the step. Okay, she's gone. Tomorrow's lesson for year five: volcanoes. Start with the video, label the diagram, then erupt the baking soda model outside."
    must: ["It is about a lesson.", "It concerns volcanoes."]
    must_not: ["It is about soup."]
    reference: "Year Five Volcano Lesson Plan"
    tags: [medium, distractor]
  - id: title-27
    split: dev
    memo: "I went in about my knee, and the knee's fine, nothing wrong with the knee. But the nurse put the cuff on my arm and got one sixty over a hundred, twice. So now I'm to track my blood pressure at home and cut out salt."
    must: ["It is about blood pressure."]
    must_not: ["It is about a knee problem."]
    reference: "Tracking High Blood Pressure"
    tags: [hard, negation, distractor]
  - id: title-28
    split: test
    memo: "For whoever is staying over, and you're very welcome, the wifi password is bluekettle, all one word."
    must: ["It is about the wifi."]
    reference: "Guest Wifi Password"
    tags: [easy]
  - id: title-29
    split: dev
    memo: "uh where was i right table one is both mums and the grandparents table two the cousins keep uncle teo far from the bar and that's the seating for the wetting reception more or less bride's side anyway"
    must: ["It is about seating."]
    reference: "Wedding Reception Seating Plan"
    tags: [medium, recognition-slip, filler, no-punctuation]
  - id: title-30
    split: test
    memo: "Quote for the Adeyinka fence. No, the fence was last week's customer, they want a deck. Cedar, four metres by five, two steps down, comes to about thirty-eight hundred with labour."
    must: ["It is about a deck.", "It concerns a price quote."]
    must_not: ["The quote is for a fence."]
    reference: "Adeyinka Cedar Deck Quote"
    tags: [medium, self-correction]
