format: 1
id: reminder
title: Should this become a reminder?
instruction: Should this become a reminder? Say yes or no. If yes, say what to do and when.
choices: ["yes", "no"]
max_tokens: 48
baseline: reminder_cues
cases:
  - id: reminder-01
    split: test
    memo: "The rented floor sander goes back to the hire shop on Saturday, and I'm the one taking it. I won't miss the dust."
    choice: "yes"
    must: ["The reminder is to return the sander.", "It is for Saturday."]
    reference: "Yes. Take the floor sander back to the hire shop on Saturday."
    tags: [easy]
  - id: reminder-02
    split: dev
    memo: "The smell of the bakery this morning reminded me of summers at my aunt's place in Porto. What a happy time that was."
    choice: "no"
    reference: "No."
    tags: [easy, misleading-cue]
  - id: reminder-03
    split: test
    memo: "remind me to pay the parking fine on friday oh hang on here's the receipt in the glovebox i paid it the same day i got it so no leave it that's all dealt with"
    choice: "no"
    reference: "No. The fine is already paid."
    tags: [medium, self-correction, misleading-cue, no-punctuation]
  - id: reminder-04
    split: dev
    memo: "um so the ewes are all looking fine after the move and the top field's draining better than i thought remind me to order the lamb milk powder on wednesday no the merchant's stocktaking wednesday make it thursday"
    choice: "yes"
    must: ["The reminder is to order milk powder.", "It is for Thursday."]
    must_not: ["It is for Wednesday."]
    reference: "Yes. Order the lamb milk powder on Thursday."
    tags: [medium, self-correction, filler, no-punctuation]
  - id: reminder-05
    split: test
    memo: "that language app i never open starts charging on the twentieth so the eighteenth is when i cancel it i mean i learned maybe nine words of finnish and one of them was sauna"
    choice: "yes"
    must: ["The reminder is to cancel the app.", "It is for the eighteenth."]
    reference: "Yes. Cancel the language app on the 18th."
    tags: [hard, distractor, no-punctuation]
  - id: reminder-06
    split: test
    memo: "I never want to forget how Amara laughed today when the waves touched her feet. Best afternoon of the year."
    choice: "no"
    reference: "No."
    tags: [easy, misleading-cue]
  - id: reminder-07
    split: test
    memo: "Line for the second verse, sung by the sailor's wife. Don't forget to light the lamp at midnight, don't forget to call me from the shore. Slow, in D minor, sort of a waltz. Yeah, I like that."
    choice: "no"
    reference: "No. It is a song lyric."
    tags: [hard, misleading-cue]
  - id: reminder-08
    split: dev
    memo: "Long shift, but the new nurses were great. Remind me to wash my scrubs tonight. The canteen finally had decent soup, too."
    choice: "yes"
    must: ["The reminder is to wash the scrubs.", "It is for tonight."]
    reference: "Yes. Wash your scrubs tonight."
    tags: [easy, distractor]
  - id: reminder-09
    split: test
    memo: "i don't need reminding about the van tax that's on direct debit now what i will forget is the scaffold permit that's got to be renewed on monday and nobody does it but me"
    choice: "yes"
    must: ["The reminder is to renew the scaffold permit.", "It is for Monday."]
    must_not: ["The reminder is to pay the van tax."]
    reference: "Yes. Renew the scaffold permit on Monday."
    tags: [hard, negation, distractor, misleading-cue, no-punctuation]
  - id: reminder-10
    split: dev
    memo: "so i don't have to feed the neighbours' rabbits on sunday after all their trip fell through and they're staying home which honestly suits me the big one bites"
    choice: "no"
    reference: "No. The rabbits no longer need feeding."
    tags: [medium, negation, misleading-cue, no-punctuation]
  - id: reminder-11
    split: test
    memo: "I had to send the insurance form by noon today, and I did. They've confirmed it. All finished."
    choice: "no"
    reference: "No. It is already done."
    tags: [easy, misleading-cue]
  - id: reminder-12
    split: test
    memo: "what a lovely walk that was the herons are back on the canal oh and i promised to phone uncle dimitri on sunday"
    choice: "yes"
    must: ["The reminder is to phone Uncle Dimitri.", "It is for Sunday."]
    reference: "Yes. Phone Uncle Dimitri on Sunday."
    tags: [easy, distractor, no-punctuation]
  - id: reminder-13
    split: dev
    memo: "Found one of Grandad's old notes in the tackle box. It says, remember to buy maggots Friday, six sharp. Must be from about 1985. His handwriting was so neat, and he never caught a thing."
    choice: "no"
    reference: "No. It is a memory of an old note."
    tags: [hard, misleading-cue]
  - id: reminder-14
    split: test
    memo: "Kiln's on and climbing nicely. I have to switch it off at nine, uh, no, it's the thick platters in there, so at eleven. The glaze tests from last week came out a gorgeous sort of green, by the way."
    choice: "yes"
    must: ["The reminder is to switch off the kiln.", "It is for eleven o'clock."]
    must_not: ["It is for nine o'clock."]
    reference: "Yes. Switch off the kiln at 11."
    tags: [medium, self-correction, distractor]
  - id: reminder-15
    split: test
    memo: "ha so the new captain on our route is the type who has to check the weather four times before six every morning and has to call his mother from every airport nice guy though smoothest landing i've ever had in lagos"
    choice: "no"
    reference: "No."
    tags: [medium, misleading-cue, no-punctuation]
  - id: reminder-16
    split: dev
    memo: "Tomorrow morning I'm supposed to put the glass recycling out, and I miss it every single time."
    choice: "yes"
    must: ["The reminder is to put out the recycling.", "It is for tomorrow."]
    reference: "Yes. Put the glass recycling out tomorrow morning."
    tags: [easy]
  - id: reminder-17
    split: test
    memo: "okay driving back from the trade fair and it went well i think lots of people stopped at the stand the little tasting spoons were a hit and the chilli honey sold out by lunch on saturday which nobody saw coming um i already posted the thank you card to the organisers so that's done the one thing hanging over me is the price list i told the deli woman i'd email it to her on tuesday and she seemed like someone who notices other than that my feet hurt the hotel had the loudest lift in europe and i've eaten nothing but crackers for two days but yeah good weekend really glad we went"
    choice: "yes"
    must: ["The reminder is to send the price list.", "It is for Tuesday."]
    must_not: ["The reminder is to post a thank-you card."]
    reference: "Yes. Email the price list to the woman from the deli on Tuesday."
    tags: [hard, long, distractor, filler, no-punctuation]
  - id: reminder-18
    split: test
    memo: "just learned that octopuses have three hearts and blue blood nature is so strange"
    choice: "no"
    reference: "No."
    tags: [easy, no-punctuation]
  - id: reminder-19
    split: dev
    memo: "Thinking about why I quit the law firm. Every day was need to file this by five, need to call so-and-so by Monday. Two years on I grow tomatoes and sleep like a child. No regrets."
    choice: "no"
    reference: "No. It is a reflection."
    tags: [medium, misleading-cue]
  - id: reminder-20
    split: test
    memo: "remind me too back up the drone footage on friday the vineyard people loved the last video apparently they've had it playing on a loop in the tasting room since monday"
    choice: "yes"
    must: ["The reminder is to back up the footage.", "It is for Friday."]
    must_not: ["It is for Monday."]
    reference: "Yes. Back up the drone footage on Friday."
    tags: [medium, recognition-slip, distractor, no-punctuation]
  - id: reminder-21
    split: test
    memo: "The turkey is still frozen solid. My one job is moving it to the fridge on Monday. Everything else is bought."
    choice: "yes"
    must: ["The reminder is to move the turkey to the fridge.", "It is for Monday."]
    reference: "Yes. Move the turkey to the fridge on Monday."
    tags: [easy]
  - id: reminder-22
    split: test
    memo: "need to pick up the banners from the printer tomorrow at eight and then get them over to the hall before the volunteers um wait wait there's a photo from keoni he collected them this afternoon and they're already hanging up well look at that i get a lie in"
    choice: "no"
    reference: "No. Keoni has already collected and hung the banners."
    tags: [hard, self-correction, misleading-cue, filler, no-punctuation]
  - id: reminder-23
    split: dev
    memo: "I was going to say there's nothing left to do for the move, no reminders, nothing. Keys are sorted, post's redirected. Except, ugh, the gas meter. I have to read it on the thirtieth. Not the water one, the landlord did that."
    choice: "yes"
    must: ["The reminder is to read the gas meter.", "It is for the thirtieth."]
    must_not: ["The reminder is to read the water meter."]
    reference: "Yes. Read the gas meter on the 30th."
    tags: [hard, self-correction, negation, misleading-cue]
  - id: reminder-24
    split: test
    memo: "Turns out the ferns water themselves now. The drip timer Farida fitted comes on every evening at seven, so I don't need to remember a thing. Three weeks in and they've never looked better."
    choice: "no"
    reference: "No. The watering is automatic."
    tags: [medium, negation, misleading-cue]
  - id: reminder-25
    split: test
    memo: "Year nine were, um, surprisingly sweet today. Okay, the thing for Thursday is photocopy the quiz. No, not the quiz, I ran that off at lunch. The permission slips. Photocopy those."
    choice: "yes"
    must: ["The reminder is to photocopy the permission slips.", "It is for Thursday."]
    must_not: ["The reminder is to photocopy the quiz."]
    reference: "Yes. Photocopy the permission slips on Thursday."
    tags: [medium, self-correction, filler]
  - id: reminder-26
    split: dev
    memo: "remembered to get the dog his flea treatment this morning for once feeling very proud of myself"
    choice: "no"
    reference: "No. It is already done."
    tags: [easy, misleading-cue, no-punctuation]
  - id: reminder-27
    split: test
    memo: "so for thirty one years it was set the alarm for four don't forget the flask be at the depot by five and tomorrow is monday and for the first time i'm not doing any of it i handed in my bus keys on friday they gave me a cake shaped like a double decker and i just feel light"
    choice: "no"
    reference: "No. The speaker has retired and has nothing to do."
    tags: [hard, negation, misleading-cue, no-punctuation]
  - id: reminder-28
    split: dev
    memo: "the tailor says the sherwani will be ready so that's me collecting it on the twelfth he did my brother's too back on the third and the stitching on that is just unreal"
    choice: "yes"
    must: ["The reminder is to collect the sherwani.", "It is for the twelfth."]
    must_not: ["It is for the third."]
    reference: "Yes. Collect the sherwani from the tailor on the 12th."
    tags: [medium, distractor, no-punctuation]
  - id: reminder-29
    split: test
    memo: "Watching the match just reminded me of playing in goal as a kid, all mud and no gloves. God, we were terrible. Anyway, Ines lent me her tent ages ago and she flies out with it on Saturday, so I'm dropping it at hers the day before."
    choice: "yes"
    must: ["The reminder is to take the tent to Ines.", "It is for Friday."]
    reference: "Yes. Drop the tent at Ines's place on Friday."
    tags: [hard, distractor, misleading-cue]
  - id: reminder-30
    split: test
    memo: "Finished the novel last night. The ending was a good reminder that people can change. Five stars from me."
    choice: "no"
    reference: "No."
    tags: [easy, misleading-cue]
