format: 1
id: what_matters
title: "What matters most?"
instruction: "What matters most in this memo? Answer in one sentence, with the detail that makes it matter."
max_tokens: 48
baseline: urgent_clause
cases:
  - id: what_matters-01
    split: test
    memo: "Nice lunch with Odile. My passport expires before our flight to Lima. Also, the hallway could use a new rug."
    must: ["It is about the passport.", "It expires before the trip."]
    must_not: ["The rug matters most."]
    reference: "Your passport expires before the flight to Lima."
    tags: [easy]
  - id: what_matters-02
    split: dev
    memo: "email says urgent last chance on patio furniture sure it is anyway the tree by the drive has split and it's about to come down on the neighbour's roof and i might wash the car"
    must: ["It is about the tree.", "It could fall on the neighbour's roof."]
    must_not: ["The furniture sale matters most."]
    reference: "The split tree is about to fall on the neighbour's roof."
    tags: [medium, misleading-cue, no-punctuation]
  - id: what_matters-03
    split: test
    memo: "Urgent: the shop freezer has stopped and all the stock is thawing. The new aprons came, and they look smart."
    must: ["The freezer has stopped working.", "The stock is thawing."]
    must_not: ["The aprons matter most."]
    reference: "The shop freezer has stopped and the stock is thawing."
    tags: [easy]
  - id: what_matters-04
    split: test
    memo: "Corwin is shouting that the slide fonts are critical, top priority, must fix now. They're fonts. Tiny thing I noticed on the way out, the payroll file never went to the bank, so as it stands nobody gets paid tomorrow."
    must: ["It is about the payroll.", "People may not get paid."]
    must_not: ["The slide fonts matter most."]
    reference: "The payroll file never reached the bank, so nobody will be paid tomorrow."
    tags: [hard, misleading-cue]
  - id: what_matters-05
    split: test
    memo: "there's a smell of gas in the basement by the meter and it's getting stronger other than that need to sort the recycling need to find my gloves and i really must return that magazine"
    must: ["There may be a gas leak."]
    must_not: ["The magazine matters most."]
    reference: "There is a worsening smell of gas by the basement meter."
    tags: [medium, distractor, no-punctuation]
  - id: what_matters-06
    split: dev
    memo: "Bought stamps and got a haircut. The scholarship form closes at midnight and I haven't sent mine."
    must: ["It is about the scholarship form.", "It is due at midnight."]
    reference: "The scholarship form is still unsent and closes at midnight."
    tags: [easy]
  - id: what_matters-07
    split: test
    memo: "the big emergency is the missing projector for tonight's talk oh never mind it's under the desk so what's left name badges are a bit wonky our only speaker has lost her voice and the biscuits are plain"
    must: ["The speaker has lost her voice."]
    must_not: ["The projector is still missing."]
    reference: "The only speaker for tonight's talk has lost her voice."
    tags: [hard, self-correction, misleading-cue, no-punctuation]
  - id: what_matters-08
    split: test
    memo: "The dog just ate a whole bar of dark chocolate, which is poisonous to him. The post came, and it's only leaflets."
    must: ["The dog ate chocolate.", "It is dangerous for the dog."]
    reference: "The dog ate a bar of dark chocolate, which is poisonous to him."
    tags: [easy]
  - id: what_matters-09
    split: dev
    memo: "Party stuff. Balloons are blue and should've been silver, which I'm furious about. The cake has hazelnut in the filling. Playlist needs finishing asap. Little Emeka's coming, the one with the nut allergy, and he loves cake."
    must: ["The cake contains nuts.", "Someone has a nut allergy."]
    must_not: ["The playlist matters most.", "The balloons matter most."]
    reference: "The cake contains hazelnut and Emeka has a nut allergy."
    tags: [hard, distractor]
  - id: what_matters-10
    split: test
    memo: "um so the site's pretty tidy skip's been emptied uh the guard rail on the third floor is loose and someone could go straight over and we're low on tea bags which the lads call a crisis"
    must: ["The guard rail is loose.", "Someone could fall."]
    must_not: ["The tea bags matter most."]
    reference: "The third-floor guard rail is loose and someone could fall."
    tags: [medium, filler, no-punctuation]
  - id: what_matters-11
    split: test
    memo: "Watered the ferns, folded the towels. It's really important that I pay the electric bill today, or they cut us off."
    must: ["The electric bill needs paying.", "The power could be cut off."]
    reference: "Pay the electric bill today or the power will be cut off."
    tags: [easy]
  - id: what_matters-12
    split: dev
    memo: "the tax return isn't urgent any more they gave me till spring but my whole thesis is on one laptop with no backup and it's started clicking also out of oat milk"
    must: ["It is about the thesis.", "The thesis could be lost."]
    must_not: ["The tax return is urgent."]
    reference: "Your thesis has no backup and could be lost if the clicking laptop fails."
    tags: [medium, negation, misleading-cue, no-punctuation]
  - id: what_matters-13
    split: test
    memo: "No rush, Gran says, don't make a fuss, it's only that one side of her face has drooped since breakfast and her words are coming out slurred. What she says is really important is that I get her lottery ticket immediately."
    must: ["Gran has worrying symptoms."]
    must_not: ["The lottery ticket matters most."]
    reference: "Gran's drooping face and slurred speech could be a stroke and need emergency help now."
    tags: [hard, misleading-cue]
  - id: what_matters-14
    split: test
    memo: "Lovely light on the vineyard this evening, and the swallows are back in the barn, earlier than last year I think. I ought to oil the secateurs, and the label printer needs a ribbon. Frost is forecast tonight, and it'll kill the new buds if they're left uncovered."
    must: ["Frost is coming.", "The buds could be damaged."]
    must_not: ["The label printer matters most."]
    reference: "Tonight's frost will kill the new vine buds unless they are covered."
    tags: [medium, distractor]
  - id: what_matters-15
    split: dev
    memo: "The van's brakes are failing, so it's dangerous to drive. The radio's a bit crackly too, and it could do with a wash."
    must: ["The brakes are failing.", "It concerns the van."]
    must_not: ["The radio matters most."]
    reference: "The van's brakes are failing, so it is unsafe to drive."
    tags: [easy]
  - id: what_matters-16
    split: test
    memo: "got to pick a wine for dinner that's the pressing one ha and the ceremony's tomorrow in seville we've just landed lovely hotel i'm best man and the rings are on my kitchen table in dublin pillows are a bit flat"
    must: ["The rings were left behind.", "They are needed for the ceremony."]
    must_not: ["The wine matters most."]
    reference: "The rings for tomorrow's ceremony in Seville were left in Dublin."
    tags: [hard, distractor, no-punctuation]
  - id: what_matters-17
    split: test
    memo: "Quiet shift, mostly. Mr Obuya in bed four has chest pain and no doctor has seen him. The linen arrived on time."
    must: ["Someone has chest pain.", "It is Mr Obuya, the patient in bed four."]
    must_not: ["The linen matters most."]
    reference: "Mr Obuya in bed four has chest pain and has not been seen by a doctor."
    tags: [easy]
  - id: what_matters-18
    split: test
    memo: "our least on the studio ends friday and if i haven't signed the renewal by then we lose the space besides that the mirrors want cleaning and someone's left a hoodie"
    must: ["The studio lease needs renewing.", "The deadline is Friday."]
    must_not: ["The mirrors matter most."]
    reference: "Sign the studio lease renewal by Friday or lose the space."
    tags: [medium, recognition-slip, no-punctuation]
  - id: what_matters-19
    split: dev
    memo: "End of day, walking to the station. Facilities sent three messages marked urgent about labelling our food in the fridge. The deadline for the mug design contest is tonight, and Pilar says it's absolutely vital we enter. I had a decent noodle thing for lunch. Finished the newsletter, finally, and sent it out, and I see now that the attachment wasn't the autumn price list, it was the spreadsheet with all our customers' bank details, so that's gone to two thousand people. The lift's still making that noise. I need to bring my umbrella back in, and I must, must remember to water Pilar's cactus while she's away, she's asked me twice. Train's in four minutes."
    must: ["Customers' bank details were shared."]
    must_not: ["The mug contest matters most.", "Labelling food matters most."]
    reference: "Customers' bank details went out to two thousand people with the newsletter."
    tags: [hard, misleading-cue, long]
  - id: what_matters-20
    split: test
    memo: "my son says it's an emergency he needs new football stickers right now meanwhile the river's a foot from our back door and still rising and i've got a pie in and the remote's gone missing again and his sister wants to know if she can dye her hair which no"
    must: ["The river could flood the home."]
    must_not: ["The stickers matter most."]
    reference: "The river is a foot from the back door and still rising."
    tags: [medium, misleading-cue, no-punctuation]
  - id: what_matters-21
    split: test
    memo: "Fed the cat and did the crossword. Oh, and the hospital rang: they've found a kidney donor for my brother!"
    must: ["A kidney donor has been found.", "The kidney is for the brother."]
    reference: "The hospital has found a kidney donor for your brother."
    tags: [easy]
  - id: what_matters-22
    split: dev
    memo: "Need to order more napkins. Our biggest client says she'll cancel the contract unless I ring her today. Must get the door hinge oiled, it's driving me mad."
    must: ["The client needs a call.", "The contract could be lost."]
    must_not: ["The hinge matters most."]
    reference: "Ring the biggest client today or she will cancel the contract."
    tags: [medium, distractor]
  - id: what_matters-23
    split: test
    memo: "The main worry is the wool order being late. Well, it was, it's just turned up. So, mild day really. The shop insurance lapsed on Sunday and we've been trading with no cover since. Window needs a wipe."
    must: ["The insurance has lapsed."]
    must_not: ["The wool order is still outstanding."]
    reference: "The shop's insurance lapsed on Sunday, leaving it with no cover."
    tags: [hard, self-correction]
  - id: what_matters-24
    split: test
    memo: "I left the iron switched on at home, face down on a shirt. Bus is on time, and I got a window seat."
    must: ["The iron was left on."]
    reference: "The iron was left on at home, face down on a shirt, and could start a fire."
    tags: [easy]
  - id: what_matters-25
    split: dev
    memo: "We're low on crayons. The well water tested unsafe to drink, and that's serious. The swing squeaks a little."
    must: ["The water is unsafe to drink."]
    must_not: ["The crayons matter most."]
    reference: "The well water tested unsafe to drink."
    tags: [easy]
  - id: what_matters-26
    split: test
    memo: "so yeah the app keeps going critical alert your streak is about to end like okay whatever um my exam's been moved up to tomorrow morning and i've not opened the book and i fancy noodles"
    must: ["It is about the exam.", "It is tomorrow."]
    must_not: ["The app streak matters most."]
    reference: "The exam has moved to tomorrow morning and you have not studied."
    tags: [medium, filler, misleading-cue, no-punctuation]
  - id: what_matters-27
    split: test
    memo: "three of the four walkers are back at the hut and they're desperate for hot showers it's a disaster the boiler's lukewarm nobody's seen the fourth since the ridge and it's dark and snowing now soup's on"
    must: ["A walker is missing."]
    must_not: ["The showers matter most."]
    reference: "One walker is still missing since the ridge, in the dark and snow."
    tags: [hard, distractor, no-punctuation]
  - id: what_matters-28
    split: dev
    memo: "Don't panic about the red warning on the oven, that's only the clock. The thing with no warning on it at all is the chicken we're about to serve to eighty people, which sat out in the sun all day. Oh, and we're short of spoons."
    must: ["It is about the chicken.", "The chicken may be unsafe to eat."]
    must_not: ["The oven warning matters most."]
    reference: "The chicken for eighty people sat in the sun all day and is unsafe to serve."
    tags: [hard, negation, misleading-cue]
  - id: what_matters-29
    split: test
    memo: "This one really can't wait: the crane permit runs out at noon, and without it the whole lift stops. The canteen's got a new menu, and my boots need laces."
    must: ["It is about the crane permit.", "It runs out at noon."]
    reference: "The crane permit runs out at noon, which would stop the lift."
    tags: [medium, misleading-cue]
  - id: what_matters-30
    split: dev
    memo: "should really reply to the book club asap and the hedge is a disgrace and i've just seen the house deposit went to the wrong account number all thirty thousand of it"
    must: ["It is about the deposit.", "It went to the wrong account."]
    must_not: ["The book club matters most."]
    reference: "The 30,000 house deposit was sent to the wrong account."
    tags: [medium, distractor, no-punctuation]
