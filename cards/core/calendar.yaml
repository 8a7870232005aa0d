format: 1
id: calendar
title: Should this become a calendar event?
instruction: Should this become a calendar event? Say yes or no. If yes, give the event, the day and the time.
choices: ["yes", "no"]
max_tokens: 48
baseline: date_spotting
cases:
  - id: calendar-01
    split: test
    memo: "Last Saturday's barbecue started at four and nobody left until midnight. I'm still smiling about it."
    choice: "no"
    reference: "No. It has already happened."
    tags: [easy, misleading-cue]
  - id: calendar-02
    split: dev
    memo: "I've booked a haircut for Thursday at three. About time, I look like a sheepdog."
    choice: "yes"
    must: ["The event is a haircut.", "It is on Thursday.", "It is at three."]
    reference: "Yes. Haircut on Thursday at 3."
    tags: [easy]
  - id: calendar-03
    split: test
    memo: "just got off the phone with the test centre and my driving test is on the sixteenth at ten no sorry ten is what the first lady said it's at two the sixteenth at two i feel sick already"
    choice: "yes"
    must: ["The event is a driving test.", "It is on the sixteenth.", "It is at two."]
    must_not: ["It is at ten."]
    reference: "Yes. Driving test on the 16th at 2."
    tags: [medium, self-correction, no-punctuation]
  - id: calendar-04
    split: test
    memo: "huh the hardware shop on the corner is open until nine on thursdays all these years i thought it shut at five not that i need anything"
    choice: "no"
    reference: "No. These are only opening hours."
    tags: [medium, misleading-cue, no-punctuation]
  - id: calendar-05
    split: dev
    memo: "The chess night on Wednesday at seven is cancelled. The organiser has flu, and there's no replacement date."
    choice: "no"
    reference: "No. It is cancelled."
    tags: [easy, negation, misleading-cue]
  - id: calendar-06
    split: test
    memo: "Good news, they liked my application! The job interview is on Monday at eleven."
    choice: "yes"
    must: ["The event is an interview.", "It is on Monday.", "It is at eleven."]
    reference: "Yes. Job interview on Monday at 11."
    tags: [easy]
  - id: calendar-07
    split: dev
    memo: "so they cancelled the fire inspection we had for tuesday at nine and i thought great we're off the hook but no the guy rings back and he's coming friday at noon instead and i have to walk him round the kitchen myself"
    choice: "yes"
    must: ["The event is a fire inspection.", "It is on Friday.", "It is at noon."]
    must_not: ["It is on Tuesday."]
    reference: "Yes. Fire inspection on Friday at noon."
    tags: [hard, distractor, misleading-cue, no-punctuation]
  - id: calendar-08
    split: test
    memo: "Chapter six. The detective agrees to meet the widow on Friday at eight, at the old boathouse, and of course she never turns up. That's where the reader should start suspecting the brother."
    choice: "no"
    reference: "No. It is part of a story."
    tags: [medium, misleading-cue]
  - id: calendar-09
    split: test
    memo: "put in dinner with the oyelarans saturday at seven thirty their place oh no wait saturday i'm on the rig i'm not even in the country i'm texting them no right now there sent what a shame she makes the best jollof"
    choice: "no"
    reference: "No. The speaker has declined the dinner."
    tags: [hard, self-correction, misleading-cue, no-punctuation]
  - id: calendar-10
    split: test
    memo: "Ran into Mei on Sunday, first time in years. We're having lunch on Wednesday at one. She hasn't changed a bit."
    choice: "yes"
    must: ["The event is lunch with Mei.", "It is on Wednesday.", "It is at one."]
    must_not: ["It is on Sunday."]
    reference: "Yes. Lunch with Mei on Wednesday at 1."
    tags: [easy, distractor]
  - id: calendar-11
    split: dev
    memo: "the man next to me on the train was shouting into his phone about his big board meeting on monday at nine so now the whole carriage knows i never even saw his face just the back of a very expensive coat"
    choice: "no"
    reference: "No. It is a stranger's meeting."
    tags: [medium, misleading-cue, no-punctuation]
  - id: calendar-12
    split: test
    memo: "um my niece is still stiff from skiing and so am i frankly anyway i've got fizzy o therapy for my shoulder on the twenty second at four it's the same clinic that's open till eight"
    choice: "yes"
    must: ["The event is a physiotherapy appointment.", "It is on the twenty-second.", "It is at four."]
    must_not: ["It is at eight."]
    reference: "Yes. Physiotherapy for your shoulder on the 22nd at 4."
    tags: [hard, recognition-slip, distractor, filler, no-punctuation]
  - id: calendar-13
    split: test
    memo: "i think the hallway would feel much warmer in yellow than in that grey"
    choice: "no"
    reference: "No."
    tags: [easy, no-punctuation]
  - id: calendar-14
    split: dev
    memo: "The parent-teacher meeting is Tuesday at six. Sorry, I'm reading last term's letter. It's Thursday, still at six. Hoping for better news about his maths this time round."
    choice: "yes"
    must: ["The event is a parent-teacher meeting.", "It is on Thursday.", "It is at six."]
    must_not: ["It is on Tuesday."]
    reference: "Yes. Parent-teacher meeting on Thursday at 6."
    tags: [medium, self-correction]
  - id: calendar-15
    split: test
    memo: "Site diary. Concrete pour, Tuesday, seven a.m., whole crew plus the engineer. Truck was twenty minutes late, slump test came out fine, and we had it floated before the rain. Nothing outstanding."
    choice: "no"
    reference: "No. It is a record of finished work."
    tags: [hard, misleading-cue]
  - id: calendar-16
    split: test
    memo: "the cat has been sneezing since monday so i got us a vet appointment tomorrow at nine"
    choice: "yes"
    must: ["The event is a vet appointment.", "It is tomorrow.", "It is at nine."]
    reference: "Yes. Vet appointment for the cat tomorrow at 9."
    tags: [easy, distractor, no-punctuation]
  - id: calendar-17
    split: test
    memo: "Right, so, the club weekend. I'm not doing the Saturday race at eight, my knee won't have it, and I'm not marshalling either. But I did say yes to the awards dinner, that's Sunday at seven."
    choice: "yes"
    must: ["The event is an awards dinner.", "It is on Sunday.", "It is at seven."]
    must_not: ["It is on Saturday."]
    reference: "Yes. Club awards dinner on Sunday at 7."
    tags: [medium, negation, distractor]
  - id: calendar-18
    split: dev
    memo: "when i was little we had tea at my grandmother's every sunday at five i really miss those days"
    choice: "no"
    reference: "No. It is a memory."
    tags: [easy, misleading-cue, no-punctuation]
  - id: calendar-19
    split: test
    memo: "They invited me to the pensions webinar on Wednesday at two and I said no thanks. I sat through the very same slides in spring, and once was, uh, plenty."
    choice: "no"
    reference: "No. The speaker declined."
    tags: [medium, negation, misleading-cue]
  - id: calendar-20
    split: dev
    memo: "Saturday at ten is my first surfing lesson. I paid on Monday, so there's no backing out now."
    choice: "yes"
    must: ["The event is a surfing lesson.", "It is on Saturday.", "It is at ten."]
    must_not: ["It is on Monday."]
    reference: "Yes. Surfing lesson on Saturday at 10."
    tags: [easy, distractor]
  - id: calendar-21
    split: test
    memo: "okay walking home from the lab and my head is full so the gel finally worked on monday after three weeks of nothing and i nearly cried in front of the undergrads um the seminar at noon today was about fruit flies and i understood maybe half then my supervisor caught me on the stairs and it's official my thesis defence is on march fourth at ten she had floated the eleventh but the outside examiner is away by then so that's that it's real now and weirdly i'm calm i thought i'd panic but mostly i'm hungry and thinking about how my flatmate gets up at five to row which is a kind of madness"
    choice: "yes"
    must: ["The event is a thesis defence.", "It is on March fourth.", "It is at ten."]
    must_not: ["It is on the eleventh."]
    reference: "Yes. Thesis defence on March 4th at 10."
    tags: [hard, long, distractor, filler, no-punctuation]
  - id: calendar-22
    split: test
    memo: "Fun fact from Mum: I was born on a Tuesday at six in the morning, in the middle of a snowstorm."
    choice: "no"
    reference: "No."
    tags: [easy, misleading-cue]
  - id: calendar-23
    split: dev
    memo: "for the spanish homework the sentence was i have a doctor's appointment on thursday at half past four and i put tengo cita con el medico el jueves a las cuatro y media and she marked it right so that's ten out of ten for once"
    choice: "no"
    reference: "No. It is a sentence from a language exercise."
    tags: [hard, misleading-cue, no-punctuation]
  - id: calendar-24
    split: test
    memo: "The bank offered me Monday at nine or Friday at three for the mortgage meeting, and I took the second one, because mornings are hopeless with the milking. Nice woman. Grew up on a farm herself, she said."
    choice: "yes"
    must: ["The event is a mortgage meeting.", "It is on Friday.", "It is at three."]
    must_not: ["It is on Monday."]
    reference: "Yes. Mortgage meeting at the bank on Friday at 3."
    tags: [hard, distractor]
  - id: calendar-25
    split: test
    memo: "looking at the cafe numbers and our busiest hour is saturday at eleven by a mile and the deadest is like tuesday at three which is pretty much what my gut said nice to see it on a chart though"
    choice: "no"
    reference: "No. It is an observation about sales."
    tags: [medium, misleading-cue, no-punctuation]
  - id: calendar-26
    split: dev
    memo: "yeah so um the baby slept till five which is a record and the temple confirmed her naming ceremony for the nineteenth at eleven and my mother in law is of course already cooking"
    choice: "yes"
    must: ["The event is a naming ceremony.", "It is on the nineteenth.", "It is at eleven."]
    must_not: ["It is at five."]
    reference: "Yes. The baby's naming ceremony on the 19th at 11."
    tags: [medium, distractor, filler, no-punctuation]
  - id: calendar-27
    split: test
    memo: "band rehearsal is sunday at half past two in tariq's garage it used to be fridays at eight but the neighbours had opinions about that and honestly with our drummer fair enough"
    choice: "yes"
    must: ["The event is a band rehearsal.", "It is on Sunday.", "It is at half past two."]
    must_not: ["It is on Friday."]
    reference: "Yes. Band rehearsal on Sunday at 2:30."
    tags: [medium, distractor, no-punctuation]
  - id: calendar-28
    split: dev
    memo: "Got a text saying, your tattoo session is confirmed for the eighth at one p.m., see you then, Bex. I'm seventy-four, my name is Gordon, and I have never booked a tattoo in my life. Told them they had the wrong number and they were very sweet about it."
    choice: "no"
    reference: "No. The text was meant for someone else."
    tags: [hard, misleading-cue]
  - id: calendar-29
    split: test
    memo: "My old roommate in Toronto has a yoga class on Monday at six. Nothing to do with me, I'm just amazed she exercises now."
    choice: "no"
    reference: "No. It is someone else's class."
    tags: [easy, misleading-cue]
  - id: calendar-30
    split: test
    memo: "No need to put the flat viewing in, it's fallen through. Oh, hold on, the agent's just messaged. The other couple pulled out, so it's back on. Same day as before, Tuesday, but an hour later than the four o'clock we'd agreed."
    choice: "yes"
    must: ["The event is a flat viewing.", "It is on Tuesday.", "It is at five."]
    must_not: ["It is at four."]
    reference: "Yes. Flat viewing on Tuesday at 5."
    tags: [hard, self-correction, negation, misleading-cue]
