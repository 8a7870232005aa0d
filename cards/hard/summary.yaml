format: 1
id: summary
title: "Summarise a long memo"
instruction: "Summarise this memo in at most two sentences: what it is about, what was decided or found, and what happens next."
min_rating: 4
max_tokens: 80
baseline: key_sentences
cases:
  - id: summary-01
    split: test
    memo: "Just leaving the village hall. Freezing in there, as ever. So, the summer fete. We went round and round on it for an hour. The field's waterlogged, you can't even walk across it. Somebody suggested cancelling, and that went down like a stone. In the end we all put our hands up for the school playground. So that's where it'll be. The date stays the same, thankfully. Maud brought those ginger biscuits again, I had four. My job now is the posters. I have to reprint the lot."
    must: ["It is about the summer fete."]
    must_not: ["The fete is cancelled."]
    anchors:
      2: "The fete is moving."
      3: "The fete will be at the school playground."
      4: "The posters will be reprinted."
      5: "The field is waterlogged."
    reference: "The summer fete is moving to the school playground, on the same date, because the field is waterlogged. The speaker will reprint the posters."
    tags: [easy, distractor]
  - id: summary-02
    split: dev
    memo: "Okay, walking back from the boatyard. They had her out of the water this morning, my poor old sailing boat. I'd been lying awake about the hull. Well, that's sound, not a mark on it. It's the rudder. There's a crack in it as long as my hand. The man said he could patch it, but he wouldn't trust it himself. So I said fine, a new one. That'll be nine hundred, ouch. There was a seal by the slipway, which cheered me up. They'll fit it next week."
    must: ["It is about a boat."]
    must_not: ["The hull is damaged."]
    anchors:
      2: "The rudder is cracked."
      3: "The rudder will be replaced."
      4: "The work will be done next week."
      5: "It will cost nine hundred."
    reference: "The boatyard found that the boat's rudder is cracked. It will be replaced next week, at a cost of nine hundred."
    tags: [easy, distractor]
  - id: summary-03
    split: test
    memo: "right so the brewery batch forty one the pale ale we tasted it this morning and it's sour properly sour like vinegar and i was sure it was the yeast i was all ready to ring the supplier and shout but no it's not the yeast tomoko found it it was a dirty hose on the transfer line so we talked about selling it as a special and no we're pouring the whole lot away that's six hundred litres anyway the new labels look nice and we'll brew it again on monday"
    must: ["It is about a batch of beer."]
    must_not: ["The yeast spoiled the beer."]
    anchors:
      2: "The beer went sour."
      3: "The batch will be thrown away."
      4: "The beer will be brewed again."
      5: "A dirty hose caused the problem."
    reference: "A batch of pale ale went sour because of a dirty hose, so all 600 litres of the beer will be thrown away. It will be brewed again on Monday."
    tags: [medium, self-correction, distractor, no-punctuation, long]
  - id: summary-04
    split: test
    memo: "Parents' evening, notes before I forget. The car park was chaos. Everyone's been saying Idris is lazy about reading, and his last teacher said it too, lazy, lazy. Miss Varga doesn't buy that at all. She watched him squinting at the page and holding it right up to his nose. She reckons he simply can't see it properly. I had been about to hire a reading tutor, I even had a reading tutor picked out. We agreed to hold off on that. Optician first. I'll ring them in the morning. Meanwhile she's putting him in the front row. His maths is fine, and apparently he's very good at the recorder."
    must: ["It is about Idris's reading."]
    must_not: ["Idris is lazy."]
    anchors:
      2: "Idris may have an eyesight problem."
      3: "Idris will see an optician."
      4: "The tutor is on hold."
      5: "Idris will sit in the front row."
    reference: "Idris's teacher thinks his reading trouble comes from poor eyesight, so the tutor is on hold and he will sit in the front row. The speaker will ring the optician in the morning to get him seen."
    tags: [hard, negation, distractor, long]
  - id: summary-05
    split: test
    memo: "um so this is about the food truck i sat down with the takings last night with a big pot of tea and went through all three pitches and the station one is losing money has been since january really i just didn't want to look at it so that's it we're giving it up and you know i feel better already the hospital has a spot going on the same days and all those nurses need lunch so tomorrow i'm putting in an application for that one oh and the radio's stuck on the polka channel again"
    must: ["It is about the food truck."]
    anchors:
      2: "The station pitch is losing money."
      3: "The station pitch will be given up."
      4: "The speaker will apply for a spot at the hospital."
      5: "The application will be made tomorrow."
    reference: "The food truck's station pitch is losing money, so the speaker is giving it up. Tomorrow they will apply for a spot at the hospital."
    tags: [easy, filler, no-punctuation, long]
  - id: summary-06
    split: dev
    memo: "so the tree surgeon's been about the big ash at the end of the garden lovely man talked for ages about his spaniel and he had a good poke around and it's diseased right through the trunk he said at first maybe just take the top off then he climbed up and came down and said no scrap that the whole thing has to come down i could have cried the swing's been on it twenty years but before he can touch it i need permission from the council so i'm applying tonight and they take about six weeks"
    must: ["It is about a tree."]
    must_not: ["Only the top of the tree will be removed."]
    anchors:
      2: "The tree is diseased."
      3: "The tree has to come down."
      4: "The speaker will apply for permission."
      5: "Permission takes about six weeks."
    reference: "The ash tree is diseased and has to come down. The speaker will apply tonight for council permission, which takes about six weeks."
    tags: [medium, self-correction, no-punctuation, long]
  - id: summary-07
    split: test
    memo: "Long day. The museum's quiet now, at least. We finally know why the tapestry has those little holes along the bottom. Half the staff blamed visitors touching it, and the director wanted a rope barrier, a bigger rope barrier. It's moths. Anneke found the larvae in the lining. So it's coming off display, nobody argued. The gift shop is out of postcards again, by the way. Then on Thursday it goes into the big freezer, which kills them. Two weeks in there should do it. I still haven't had lunch."
    must: ["It is about a tapestry."]
    must_not: ["Visitors damaged the tapestry."]
    anchors:
      2: "The tapestry has moths."
      3: "The tapestry is coming off display."
      4: "The tapestry will be frozen."
      5: "The freezing will last two weeks."
    reference: "Moths have damaged the museum's tapestry, so it is coming off display. On Thursday it will be frozen for two weeks to kill them."
    tags: [medium, distractor]
  - id: summary-08
    split: test
    memo: "ok the novel just got off with my editor and she loves the ending which i was dreading so that stays the trouble is the middle she says it drags she fell asleep on the train charming and her first thought was lose the sister and i said yes fine the sister goes and then we both went hang on no the sister's the only funny one keep her so what's going is the lisbon chapters all of them that's twenty thousand words i went to lisbon specially as well had those custard things every day anyway i owe her a new draft by the end of march"
    must: ["It is about the speaker's novel."]
    must_not: ["The sister will be cut."]
    anchors:
      2: "The middle of the novel is too slow."
      3: "The Lisbon chapters will be cut."
      4: "A new draft is due by the end of March."
      5: "The cut is twenty thousand words."
    reference: "The editor finds the middle of the speaker's novel too slow, so the Lisbon chapters, twenty thousand words, will be cut. A new draft is due by the end of March."
    tags: [hard, self-correction, distractor, no-punctuation, long]
  - id: summary-09
    split: test
    memo: "Back from the sports centre, soaked, forgot my umbrella. This is about our netball team. We counted heads tonight and there aren't enough of us any more. Five, with Jo and Amara moving away. We did talk about just packing it in. Nobody had the heart. So we're joining up with the Eastfield lot, who are in the same boat. One squad from now on. We get to keep our purple kit, which pleased everyone. The vending machine ate my coin again. It just needs registering with the league, and I'll do that this week."
    must: ["It is about a netball team."]
    must_not: ["The team is giving up netball."]
    anchors:
      2: "The team is short of players."
      3: "The team will merge with Eastfield."
      4: "The merged team will be registered with the league."
      5: "The team keeps its purple kit."
    reference: "The netball team is short of players, so it will merge with Eastfield, keeping its purple kit. The speaker will register the merged team with the league this week."
    tags: [easy, distractor, long]
  - id: summary-10
    split: dev
    memo: "Notes from the call, which ran over, of course. Online orders have dropped by half since the redesign. Marketing kept saying it's the prices, the prices are too high, cut the prices. We're not touching the prices. Because Yevgenia actually tried buying something on her phone, and the checkout button doesn't work. You tap, nothing. On a laptop it's perfect, which is why none of us noticed. Could we patch it? Maybe, in a week or so. No. We're going back to the old site. She's doing the switch tonight. Someone's dog barked through the entire thing, and I still need to do my expenses."
    must: ["It is about online orders."]
    must_not: ["Prices will be cut."]
    anchors:
      2: "The checkout is broken."
      3: "The old site will be restored."
      4: "The switch happens tonight."
      5: "The fault is on phones."
    reference: "Online orders have halved since the redesign because the checkout button is broken on phones. Yevgenia will switch back to the old site tonight."
    tags: [hard, negation, distractor, long]
  - id: summary-11
    split: test
    memo: "erm the results came back on the well water at last only took them a month and it's got bacteria in it the coli form kind the lead was fine which is what i'd been fretting about with those old pipes so we had a family talk and nobody's drinking it for now not even for teeth bottled only the kids think it's a great adventure the goats couldn't care less and then a man's coming on wednesday to disinfect the well with chlorine and after that they test it again and erm i must remember where i left my reading glasses"
    must: ["It is about the well water."]
    must_not: ["The water has too much lead."]
    anchors:
      2: "The water contains bacteria."
      3: "The family will not drink the well water for now."
      4: "The well will be disinfected."
      5: "The water will be tested again."
    reference: "The well water contains bacteria, so the family will not drink it for now. The well will be disinfected on Wednesday and the water tested again."
    tags: [medium, recognition-slip, filler, no-punctuation, long]
  - id: summary-12
    split: test
    memo: "Well, that was a morning. Three hours in the county archive, on the family tree. All my life we've been told great-grandfather Emeric was a sea captain. Sea captain this, sea captain that, there's even the brass telescope. He never went to sea. It's there in the census, he was a baker. I laughed so loud they shushed me. I thought I'd leave the family book as it is, to spare Aunt Ottilie. No. No, I'm going to correct it, it should be true. But I'll phone her first, this weekend, so she hears it from me. The archive cafe does a very decent soup."
    must: ["It is about family history."]
    must_not: ["The great-grandfather was a sea captain."]
    anchors:
      2: "The great-grandfather was a baker."
      3: "The family book will be corrected."
      4: "The speaker will phone their aunt."
      5: "The evidence is in the census."
    reference: "Family history research in the census shows that great-grandfather Emeric was a baker, not a sea captain. The speaker will correct the family book, after phoning Aunt Ottilie this weekend."
    tags: [hard, self-correction, negation, long]
  - id: summary-13
    split: test
    memo: "so yeah the night shift trial on the ward that's finished now the one where we did the handover at the bedside instead of in the office and honestly i thought it'd be a waste of time but there were fewer mistakes like a lot fewer down by a third so the sisters all met today and we're keeping it for good which means the day staff need training and i'm running that next week goodness knows in which room they're painting the seminar room and somebody's walked off with my good pen again"
    must: ["It is about bedside handovers."]
    anchors:
      2: "There were fewer mistakes."
      3: "Bedside handover will be kept."
      4: "The day staff will be trained."
      5: "Mistakes fell by a third."
    reference: "A trial of bedside handovers cut mistakes by a third, so the ward is keeping them for good. The speaker will train the day staff next week."
    tags: [easy, filler, no-punctuation, long]
  - id: summary-14
    split: dev
    memo: "sitting in the van outside the church eating a sandwich so the organ i came out expecting the pipes everyone always thinks it's the pipes and they're fine dusty but fine the reason it wheezes is the bellows they're leaking the leather's perished all along one fold the vicar asked about going electronic instead and the wardens wouldn't hear of it so they've agreed to have it repaired good for them it'll be silent for a month mind and i've to send them a written quote by friday lovely windows in there by the way"
    must: ["It is about a church organ."]
    must_not: ["The pipes are faulty."]
    anchors:
      2: "The bellows are leaking."
      3: "The organ will be repaired."
      4: "The speaker will send a quote."
      5: "The organ will be out of use for a month."
    reference: "The church organ's bellows are leaking, and the wardens agreed to a repair that will put it out of use for a month. The speaker will send a written quote by Friday."
    tags: [medium, distractor, no-punctuation, long]
  - id: summary-15
    split: test
    memo: "Quick one from the top field. Gorgeous morning, larks everywhere. We've been losing lambs, well, not losing, they turn up on the road. Every day this week. I'd blamed walkers for not shutting things, and I was rude to one, which I regret. It isn't them. There's a gap in the fence, down behind the gorse where you'd never look. Dad and I talked it over, and they're all going into the home paddock for now. He grumbled, naturally. The quad needs fuel. Then Saturday the two of us mend it. Forty metres of it, all told."
    must: ["It is about escaping lambs."]
    must_not: ["Walkers let the lambs out."]
    anchors:
      2: "There is a gap in the fence."
      3: "The lambs will be moved to the paddock."
      4: "The fence will be mended."
      5: "Forty metres of fence need work."
    reference: "Lambs have been escaping through a gap in the fence, so they will be moved to the home paddock for now. The speaker and Dad will mend forty metres of fence on Saturday."
    tags: [medium, negation, distractor, long]
  - id: summary-16
    split: test
    memo: "right the documentary we watched all the footage back from the glacier and the pictures are stunning the drone stuff especially i could watch the drone stuff all day but the interview with the guide is unusable it's the wind you can't hear a word so plan was subtitles or get an actor to voice it and we'd more or less settled on the actor and then benedikta said that's cheating and she's right so no actor we're filming it again indoors this time which puts us two thousand over budget so i'm ringing the guide tomorrow to fix a date and somebody owes me for the pizzas"
    must: ["It is about an interview for a documentary."]
    must_not: ["An actor will voice the interview."]
    anchors:
      2: "The interview is unusable."
      3: "The interview will be filmed again."
      4: "The speaker will call the guide."
      5: "The reshoot puts the film over budget."
    reference: "Wind noise made the documentary's interview with the guide unusable, so it will be filmed again indoors, putting the film two thousand over budget. The speaker will call the guide tomorrow to fix a date."
    tags: [hard, self-correction, distractor, no-punctuation, long]
