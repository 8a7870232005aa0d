format: 1
id: next_step
title: "What should the user do next?"
instruction: "What should the speaker do next? Give the one next step in a sentence, with who or what it involves."
max_tokens: 48
baseline: action_clause
cases:
  - id: next_step-01
    split: test
    memo: "The pharmacy texted that my inhaler is ready. I'm walking right past there anyway, and I don't have it yet."
    must: ["The speaker should collect the inhaler."]
    reference: "Pick up the inhaler from the pharmacy."
    tags: [easy]
  - id: next_step-02
    split: dev
    memo: "i need to order the new fridge but there's no point until i know how wide the alcove is and nobody's ever put a tape measure across it"
    must: ["The speaker should measure the alcove."]
    must_not: ["The next step is to order the fridge."]
    reference: "Measure the width of the alcove."
    tags: [medium, distractor, no-punctuation]
  - id: next_step-03
    split: test
    memo: "I should email Professor Achterberg about the extension. Although she never reads email, does she? Her office door's open and I'm on the same corridor. In person, then."
    must: ["The speaker should talk to the professor.", "It is about the extension."]
    must_not: ["The next step is to send an email."]
    reference: "Go to Professor Achterberg's office and ask her about the extension."
    tags: [hard, self-correction]
  - id: next_step-04
    split: test
    memo: "Call Imelda and ask for the gate code. The van is loaded and the plants are already watered."
    must: ["The speaker should contact Imelda.", "The speaker should ask for the gate code."]
    reference: "Call Imelda to ask for the gate code."
    tags: [easy]
  - id: next_step-05
    split: dev
    memo: "Dariel's ladder is still in my garage. He's home now and he wants it back."
    must: ["The speaker should return the ladder.", "The ladder goes to Dariel."]
    reference: "Take the ladder back to Dariel."
    tags: [easy]
  - id: next_step-06
    split: test
    memo: "don't need to chase the printer they've sent the proof and it's sitting in my inbox unread and they won't run a single menu until i've checked it"
    must: ["The speaker should review the proof."]
    must_not: ["The next step is to chase the printer."]
    reference: "Check the printer's menu proof."
    tags: [medium, negation, no-punctuation]
  - id: next_step-07
    split: test
    memo: "Okay, the reunion, there's four of us and four jobs, and we shared them out on the walk back from the pub. Femi has to book the hall, Rosalind needs to call the caterer, and Jun must find a DJ. Which leaves the invitations, and by elimination that's me. Not one is written."
    must: ["The speaker should write the invitations."]
    must_not: ["The speaker should book the hall.", "The speaker should call the caterer."]
    reference: "Write the invitations."
    tags: [hard, distractor]
  - id: next_step-08
    split: test
    memo: "um so the ewe with the bad foot is worse she won't stand now and i've uh i've tried the spray i've tried the footbath this is one for the vet and he doesn't know yet"
    must: ["The speaker should contact the vet.", "It concerns a sheep."]
    must_not: ["The next step is to use the footbath."]
    reference: "Call the vet about the ewe with the bad foot."
    tags: [medium, filler, no-punctuation]
  - id: next_step-09
    split: dev
    memo: "i have to get the duvet washed and for that i need the big machine and the big machine only takes coins and all i've got is a twenty note the kiosk man's right here outside the launderette he'd probably break it"
    must: ["The speaker should get change."]
    must_not: ["The next step is to start the washing machine."]
    reference: "Ask the kiosk man to change the twenty into coins for the machine."
    tags: [hard, distractor, no-punctuation]
  - id: next_step-10
    split: test
    memo: "The drill battery is completely flat, and I can't hang the shelves without it. The charger's on the bench."
    must: ["The speaker should charge the battery."]
    must_not: ["The next step is to hang the shelves."]
    reference: "Put the drill battery on the charger."
    tags: [easy]
  - id: next_step-11
    split: test
    memo: "need to send the floor plans to gustavo no sorry he's left the firm it's anneke who has the project now so they go to her"
    must: ["The speaker should send the floor plans.", "They go to Anneke."]
    must_not: ["The plans should go to Gustavo."]
    reference: "Send the floor plans to Anneke."
    tags: [medium, self-correction, no-punctuation]
  - id: next_step-12
    split: dev
    memo: "Zuri's permission slip is filled in except for my signature. It's here on the table, and so is a pen."
    must: ["The speaker should sign the permission slip."]
    reference: "Sign Zuri's permission slip."
    tags: [easy]
  - id: next_step-13
    split: test
    memo: "The obvious thing is to restart the server, and I must not do that yet, because it wipes the logs. There's no copy of them anywhere. Once there is, fine."
    must: ["The speaker should save a copy of the logs."]
    must_not: ["The server should be restarted first."]
    reference: "Copy the logs before restarting the server."
    tags: [hard, negation]
  - id: next_step-14
    split: test
    memo: "Water the seedlings in the cold frame, they're drooping. Everything else in the garden is fine."
    must: ["The speaker should water the seedlings."]
    reference: "Water the seedlings in the cold frame."
    tags: [easy]
  - id: next_step-15
    split: dev
    memo: "Had to call the airline, did that. Had to cancel the hotel, did that. The hire car is the one booking still standing, and we're not going, so."
    must: ["The speaker should cancel the hire car."]
    must_not: ["The next step is to call the airline.", "The next step is to cancel the hotel."]
    reference: "Cancel the hire car booking."
    tags: [medium, distractor]
  - id: next_step-16
    split: test
    memo: "i was so rude to marisol at lunch i keep thinking i should buy flowers or something but she'd hate that all she wants is to hear me say the word sorry and she hasn't she's just sitting over there by the window with her headphones on typing very hard and the longer i leave it the worse it gets"
    must: ["The speaker should apologise.", "The apology is to Marisol."]
    must_not: ["The next step is to buy flowers."]
    reference: "Apologise to Marisol."
    tags: [hard, no-punctuation]
  - id: next_step-17
    split: test
    memo: "the okonjo job is finished and they're happy to pay they just haven't had an in voice from me yet i'll need to restock the van at some point but money first"
    must: ["The speaker should send an invoice.", "It is for the Okonjo job."]
    must_not: ["The next step is to restock the van."]
    reference: "Send the invoice for the Okonjo job."
    tags: [medium, recognition-slip, no-punctuation]
  - id: next_step-18
    split: test
    memo: "My library card has expired, so the desk won't lend me anything. Renewing takes two minutes, they said."
    must: ["The speaker should renew the library card."]
    reference: "Renew the library card at the desk."
    tags: [easy]
  - id: next_step-19
    split: dev
    memo: "So I've been going round in circles about the mantel clock. I need to sell it, I know that, it's been in the attic for nine years. I should take proper photos, I should write a listing, I should probably give the brass a good polish. My sister says just stick it online for five hundred and be done. But then the man at the repair shop looked inside, went very quiet, and said the maker's mark might be genuine, and that I'm not to change a thing or advertise it anywhere until it's been valued. He gave me the card of an appraiser, a Mrs Halloran. He's right, of course. The card's been in my coat ever since."
    must: ["The speaker should arrange a valuation.", "It concerns the mantel clock."]
    must_not: ["The next step is to list the mantel clock for sale."]
    reference: "Contact Mrs Halloran to have the mantel clock valued."
    tags: [hard, distractor, long]
  - id: next_step-20
    split: test
    memo: "water off at the stopcock that comes before anything then i need to unscrew the trap and i have to get the old tap out and i should really clear this cupboard"
    must: ["The speaker should turn off the water."]
    must_not: ["The next step is to unscrew the trap."]
    reference: "Turn off the water at the stopcock."
    tags: [medium, distractor, no-punctuation]
  - id: next_step-21
    split: test
    memo: "Coach Benedek is waiting to hear whether I can play on Sunday. I can. He just doesn't know it."
    must: ["The speaker should tell the coach.", "The message is that the speaker can play."]
    reference: "Tell Coach Benedek you can play on Sunday."
    tags: [easy]
  - id: next_step-22
    split: dev
    memo: "so like the dress came and it's uh it's two sizes too big i was going to get it taken in but nah that costs more than the dress it's going back to the shop"
    must: ["The speaker should return the dress."]
    must_not: ["The next step is to have the dress altered."]
    reference: "Return the dress to the shop."
    tags: [medium, filler, no-punctuation]
  - id: next_step-23
    split: test
    memo: "Need to pay the parking fine. Forty quid, just pay it. Except, hold on, here's my ticket, and it was valid for another hour. They can whistle for their money. There's an appeal form on the back."
    must: ["The speaker should appeal the fine."]
    must_not: ["The next step is to pay the fine."]
    reference: "Appeal the parking fine using the valid ticket."
    tags: [hard, self-correction]
  - id: next_step-24
    split: test
    memo: "Table nine still hasn't had their bill and they've asked twice, coats on. Later on I need to polish the glasses, and I have to do next week's rota before I leave."
    must: ["The speaker should bring the bill.", "It goes to table nine."]
    must_not: ["The next step is to polish the glasses."]
    reference: "Take the bill to table nine."
    tags: [medium, distractor]
  - id: next_step-25
    split: dev
    memo: "The cake is cool and the frosting is mixed. Now frost the cake, and that's it done."
    must: ["The speaker should frost the cake."]
    reference: "Frost the cake."
    tags: [easy]
  - id: next_step-26
    split: test
    memo: "mum says i should ring the bank and dad says i should go to the police but my bag was on the number twelve bus ten minutes ago and the depot has a lost property line so i'm trying that before either"
    must: ["The speaker should contact the bus depot.", "It concerns the bag."]
    must_not: ["The next step is to ring the bank.", "The next step is to go to the police."]
    reference: "Call the bus depot's lost property line about the bag."
    tags: [hard, distractor, no-punctuation]
  - id: next_step-27
    split: test
    memo: "Next year I need to learn to sail properly. Right now, though, the dinghy is full of rainwater, so bail it out."
    must: ["The speaker should get the water out of the dinghy."]
    must_not: ["The next step is to learn to sail."]
    reference: "Bail the rainwater out of the dinghy."
    tags: [easy]
  - id: next_step-28
    split: dev
    memo: "I'm not to contact the buyer directly, the solicitor was very clear. What's holding it all up is the boiler certificate. She hasn't got it, and I have, it's right here in the drawer."
    must: ["The speaker should send the boiler certificate.", "It goes to the solicitor."]
    must_not: ["The next step is to contact the buyer."]
    reference: "Send the boiler certificate to the solicitor."
    tags: [hard, negation]
  - id: next_step-29
    split: test
    memo: "got to upload the episode but the guest swears at minute twelve and it's a kids' show so that can't be in there when it goes up"
    must: ["The speaker should edit out the swearing."]
    must_not: ["The episode should be uploaded as it is."]
    reference: "Cut the guest's swearing at minute twelve from the episode."
    tags: [medium, no-punctuation]
  - id: next_step-30
    split: dev
    memo: "i need to feed the hens eventually but the paddock gate is swinging wide open and the goats haven't noticed yet"
    must: ["The speaker should close the gate."]
    must_not: ["The next step is to feed the hens."]
    reference: "Shut the paddock gate before the goats get out."
    tags: [medium, distractor, no-punctuation]
