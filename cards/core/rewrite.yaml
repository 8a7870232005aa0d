format: 1
id: rewrite
title: "Rewrite this memo more clearly"
instruction: "Rewrite this memo as a clear, short note. Keep every fact that still stands, drop filler and anything taken back, and add nothing."
max_tokens: 96
baseline: strip_filler
cases:
  - id: rewrite-01
    split: dev
    memo: "Um, so the spare key is, uh, under the blue flowerpot, and, um, the alarm code is, uh, four one nine two."
    must: ["The spare key is under the blue flowerpot.", "The alarm code is 4192."]
    reference: "The spare key is under the blue flowerpot. The alarm code is 4192."
    tags: [easy, filler]
  - id: rewrite-02
    split: test
    memo: "right where's my pencil never mind um order twelve bags of cement for the hillside job and have them dropped at the side gate oh and i forgot the steps so make that fifteen"
    must: ["The order is for fifteen bags of cement.", "The cement is for the hillside job.", "Delivery is to the side gate."]
    must_not: ["The order is for twelve bags."]
    reference: "Order 15 bags of cement for the hillside job, delivered to the side gate."
    tags: [medium, self-correction, no-punctuation]
  - id: rewrite-03
    split: test
    memo: "Pick up the dry cleaning, get a card for Wendeline, and fill the car with petrol. Oh, the suits are hanging in the hall, somebody's beaten me to it, so skip the first one."
    must: ["A card is needed for Wendeline.", "The car needs petrol."]
    must_not: ["The dry cleaning needs to be picked up."]
    reference: "Get a card for Wendeline and fill the car with petrol."
    tags: [hard, self-correction]
  - id: rewrite-04
    split: test
    memo: "So, uh, the pottery glaze has, um, run on all the tall vases, and, uh, the bowls came out, um, fine."
    must: ["The glaze has run on the tall vases.", "The bowls came out fine."]
    reference: "The glaze has run on all the tall vases. The bowls came out fine."
    tags: [easy, filler]
  - id: rewrite-05
    split: test
    memo: "Okay, so, let me get this straight in my head before I forget. Tobiah is driving us to the airport and we leave at five in the morning. Oh wait, his car's in the garage. It's Nkechi who's taking us."
    must: ["Nkechi is driving to the airport.", "They leave at five in the morning."]
    must_not: ["Tobiah is driving."]
    reference: "Nkechi is driving us to the airport. We leave at 5 in the morning."
    tags: [medium, self-correction]
  - id: rewrite-06
    split: dev
    memo: "paint the nursery yellow and put up the blackout blind you know what i've gone off yellow looking at it now pale green is the one"
    must: ["The nursery is to be painted pale green.", "The blackout blind is to be put up."]
    must_not: ["The nursery is to be painted yellow."]
    reference: "Paint the nursery pale green and put up the blackout blind."
    tags: [medium, self-correction, no-punctuation]
  - id: rewrite-07
    split: test
    memo: "Um, the yoga class is on Monday, no, Thursday, and, uh, it costs eight euros, um, so yeah, that's it."
    must: ["The yoga class is on Thursday.", "It costs eight euros."]
    must_not: ["The class is on Monday."]
    reference: "The yoga class is on Thursday and costs 8 euros."
    tags: [easy, self-correction, filler]
  - id: rewrite-08
    split: test
    memo: "the twins' lunches so arlo gets the cheese sandwich and mina gets the tuna and they both get an apple hang on i've got the sandwiches the wrong way round"
    must: ["Arlo gets the tuna sandwich.", "Mina gets the cheese sandwich.", "Both get an apple."]
    must_not: ["Arlo gets the cheese sandwich.", "Mina gets the tuna sandwich."]
    reference: "Lunches: Arlo gets the tuna sandwich and Mina gets the cheese sandwich. Both get an apple."
    tags: [hard, self-correction, no-punctuation]
  - id: rewrite-09
    split: dev
    memo: "Tell the tenants the water's off on Wednesday morning, and offer them twenty off the rent for the trouble. Hmm. For a couple of hours? That's daft, I'm not offering anything."
    must: ["The tenants are to be told about the water.", "The water is off on Wednesday morning."]
    must_not: ["The tenants get money off the rent."]
    reference: "Tell the tenants the water will be off for a couple of hours on Wednesday morning."
    tags: [hard, self-correction]
  - id: rewrite-10
    split: test
    memo: "okay so basically the photocopier is like out of toner you know and i mean priyam has kind of already ordered more so yeah"
    must: ["The photocopier is out of toner.", "Priyam has ordered more."]
    reference: "The photocopier is out of toner. Priyam has already ordered more."
    tags: [easy, filler, no-punctuation]
  - id: rewrite-11
    split: test
    memo: "The guests in room six check out on Friday and they want a taxi to the station. Sorry, I was reading the wrong line, that's all room eleven."
    must: ["The guests are in room eleven.", "They check out on Friday.", "They want a taxi to the station."]
    must_not: ["The guests are in room six."]
    reference: "The guests in room 11 check out on Friday and want a taxi to the station."
    tags: [medium, self-correction]
  - id: rewrite-12
    split: dev
    memo: "Uh, the hive by the hedge is, um, really low on food, so, uh, I need to, um, give it sugar syrup."
    must: ["The hive by the hedge is low on food.", "It needs sugar syrup."]
    reference: "The hive by the hedge is low on food. Give it sugar syrup."
    tags: [easy, filler]
  - id: rewrite-13
    split: test
    memo: "roast the squash at two hundred degrees for half an hour and finish it with honey although last time it was still hard in the middle so give it ten minutes more than i said"
    must: ["The squash is roasted at 200 degrees.", "It roasts for forty minutes.", "It is finished with honey."]
    must_not: ["The total roasting time is thirty minutes."]
    reference: "Roast the squash at 200 degrees for 40 minutes and finish with honey."
    tags: [hard, self-correction, no-punctuation]
  - id: rewrite-14
    split: test
    memo: "for the camping trip i'm bringing the tent the cooler and the guitar and um thinking about it there's no room so the guitar stays home"
    must: ["The speaker is bringing the tent.", "The speaker is bringing the cooler."]
    must_not: ["The speaker is bringing the guitar."]
    reference: "I'm bringing the tent and the cooler on the camping trip."
    tags: [medium, self-correction, no-punctuation]
  - id: rewrite-15
    split: dev
    memo: "Mrs Vantongeren wants her trousers hemmed by Saturday and I quoted her eighteen dollars. Let me look at the ticket. I tell a lie, twenty-two."
    must: ["Mrs Vantongeren's trousers need hemming.", "They are due by Saturday.", "The price is twenty-two dollars."]
    must_not: ["The price is eighteen dollars."]
    reference: "Hem Mrs Vantongeren's trousers by Saturday. I quoted her 22 dollars."
    tags: [medium, self-correction]
  - id: rewrite-16
    split: test
    memo: "Um, note for the sitter, uh, Oskar is not allowed the tablet, and, um, his bedtime is, uh, eight o'clock."
    must: ["Oskar is not allowed the tablet.", "His bedtime is eight o'clock."]
    must_not: ["Oskar is allowed the tablet."]
    reference: "For the sitter: Oskar is not allowed the tablet, and his bedtime is 8 o'clock."
    tags: [easy, filler, negation]
  - id: rewrite-17
    split: test
    memo: "We'll film the interview on the roof at four. Or the lobby, the lobby's quieter, let's say the lobby. Ugh, but the light's awful. First choice stands. Ines is bringing the microphones."
    must: ["The interview is filmed on the roof.", "It is at four.", "Ines is bringing the microphones."]
    must_not: ["The interview is filmed in the lobby."]
    reference: "We'll film the interview on the roof at 4. Ines is bringing the microphones."
    tags: [hard, self-correction]
  - id: rewrite-18
    split: test
    memo: "the bike needs new break pads and a new chain and it'll be ready tuesday oh he's just texted the chain's fine after all"
    must: ["The bike needs new brake pads.", "It will be ready on Tuesday."]
    must_not: ["The bike needs a new chain."]
    reference: "The bike needs new brake pads and will be ready on Tuesday."
    tags: [medium, self-correction, recognition-slip, no-punctuation]
  - id: rewrite-19
    split: dev
    memo: "Um, buy three, no, four balls of grey wool, uh, from the market stall, um, for Dad's jumper, yeah, okay."
    must: ["Four balls of grey wool are to be bought.", "The wool is from the market stall.", "It is for Dad's jumper."]
    must_not: ["Three balls of wool are to be bought."]
    reference: "Buy four balls of grey wool from the market stall for Dad's jumper."
    tags: [easy, self-correction, filler]
  - id: rewrite-20
    split: test
    memo: "okay so is this thing recording yeah it is right um put lenka and dov and amaru on the night shift friday and give them the loading bay keys ah the last one's on paternity leave isn't he so just the other two"
    must: ["Lenka and Dov are on the night shift.", "The shift is on Friday.", "They get the loading bay keys."]
    must_not: ["Amaru is on the night shift."]
    reference: "Put Lenka and Dov on Friday's night shift and give them the loading bay keys."
    tags: [hard, self-correction, no-punctuation]
  - id: rewrite-21
    split: test
    memo: "well um my new glasses are uh ready at the optician and er there's um forty dollars left to pay on them"
    must: ["The new glasses are ready at the optician.", "Forty dollars is left to pay."]
    reference: "My new glasses are ready at the optician, with 40 dollars left to pay."
    tags: [easy, filler, no-punctuation]
  - id: rewrite-22
    split: test
    memo: "Right, um, deep breath, here goes, what was I going to say. Send the manuscript to Halcyon Press by post, with a one-page synopsis. Oh, their website says they stopped taking paper. Email it."
    must: ["The manuscript goes to Halcyon Press.", "It is sent by email.", "A one-page synopsis goes with it."]
    must_not: ["The manuscript is to be sent by post."]
    reference: "Email the manuscript to Halcyon Press with a one-page synopsis."
    tags: [medium, self-correction]
  - id: rewrite-23
    split: dev
    memo: "the museum trip costs six pounds a child and they don't need a packed lunch the coach leaves at nine oh the cafe's shut that week so the opposite of what i said about lunch"
    must: ["The museum trip costs six pounds a child.", "The children need a packed lunch.", "The coach leaves at nine."]
    must_not: ["The children can come without a packed lunch."]
    reference: "The museum trip costs 6 pounds a child. The coach leaves at 9. Children need a packed lunch, as the cafe is shut."
    tags: [hard, self-correction, negation, no-punctuation]
  - id: rewrite-24
    split: test
    memo: "Right, so, I mean, the aquarium filter is sort of rattling, you know, and it's, like, under warranty until March, so there you go."
    must: ["The aquarium filter is rattling.", "It is under warranty until March."]
    reference: "The aquarium filter is rattling. It is under warranty until March."
    tags: [easy, filler]
  - id: rewrite-25
    split: test
    memo: "book the thai place for nani's birthday table for nine and ask for a cake as well actually leave that faisal's baking one"
    must: ["The Thai restaurant is to be booked.", "The table is for nine.", "It is for Nani's birthday."]
    must_not: ["The restaurant should be asked for a cake."]
    reference: "Book a table for nine at the Thai place for Nani's birthday. Faisal is baking the cake."
    tags: [medium, self-correction, no-punctuation]
  - id: rewrite-26
    split: dev
    memo: "The leak at the dental surgery is coming from the skylight, and I'll go back Monday to fix it. Having now climbed up, I take that back, it's the gutter. Same day, though."
    must: ["The leak is at the dental surgery.", "The leak comes from the gutter.", "The repair is on Monday."]
    must_not: ["The leak comes from the skylight."]
    reference: "The leak at the dental surgery comes from the gutter. I'll fix it on Monday."
    tags: [medium, self-correction]
  - id: rewrite-27
    split: dev
    memo: "Fifty white roses and twenty lilies for the Castellane funeral. The daughter's on the other line, one second. Okay, she wants twice as many lilies, and the roses are as they were."
    must: ["The order has fifty white roses.", "The order has forty lilies.", "It is for the Castellane funeral."]
    must_not: ["The order is for only twenty lilies."]
    reference: "Castellane funeral: 50 white roses and 40 lilies."
    tags: [hard, self-correction]
  - id: rewrite-28
    split: test
    memo: "The chess club subscription is thirty pounds, and I pay it to Edwin. Oops, not Edwin, he's stepped down. I pay it to Saoirse."
    must: ["The chess club subscription is thirty pounds.", "It is paid to Saoirse."]
    must_not: ["It is paid to Edwin."]
    reference: "Pay the 30 pound chess club subscription to Saoirse."
    tags: [easy, self-correction]
  - id: rewrite-29
    split: dev
    memo: "My train gets into Leeds at six, and I'll walk to the flat. Oh, it's pouring. Forget walking, I'll get a taxi."
    must: ["The train gets into Leeds at six.", "The speaker will take a taxi to the flat."]
    must_not: ["The speaker will walk to the flat."]
    reference: "My train gets into Leeds at 6. I'll take a taxi to the flat."
    tags: [easy, self-correction]
  - id: rewrite-30
    split: test
    memo: "so um list the kayak for three hundred with the paddle thrown in buyer collects and uh come to think of it i'll want that for the new one so it's only the boat"
    must: ["The kayak is to be listed for 300.", "The buyer collects it."]
    must_not: ["The paddle is included."]
    reference: "List the kayak for 300, without the paddle. Buyer collects."
    tags: [hard, self-correction, filler, no-punctuation]
