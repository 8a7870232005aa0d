format: 1
id: memo_type
title: "What kind of memo is this?"
instruction: "What kind of memo is this? Choose one: task (work to do, with no set time), reminder (a nudge wanted at a set time), event (something to attend), idea (a possibility), meeting note (a record of a discussion), journal (feelings or reflection). Reply with the kind only."
choices: [task, reminder, event, idea, meeting note, journal]
max_tokens: 24
baseline: cue_words
cases:
  - id: memo_type-01
    split: dev
    memo: "Sand the garden bench, fill the cracks and give it two coats of oil."
    choice: "task"
    reference: "task"
    tags: [easy]
  - id: memo_type-02
    split: test
    memo: "the smell of the tomato plants always reminds me of my grandfather and today it got me right in the chest i stood in the greenhouse and let myself miss him"
    choice: "journal"
    reference: "journal"
    tags: [medium, misleading-cue, no-punctuation]
  - id: memo_type-03
    split: test
    memo: "Remind me at seven tonight to move the chicken from the freezer to the fridge."
    choice: "reminder"
    reference: "reminder"
    tags: [easy]
  - id: memo_type-04
    split: test
    memo: "me and ravi and the site foreman went round and round on the scaffolding ravi said what if we just rent a lift foreman said the ground's too soft and in the end we all settled on keeping the scaffold"
    choice: "meeting note"
    reference: "meeting note"
    tags: [hard, misleading-cue, no-punctuation]
  - id: memo_type-05
    split: dev
    memo: "a vending machine at the trailhead selling dry socks and blister plasters you know for people who've come all that way and stepped in the first stream they met maybe hand warmers in winter nobody's doing that and there might be real money in it"
    choice: "idea"
    reference: "idea"
    tags: [medium, no-punctuation]
  - id: memo_type-06
    split: test
    memo: "Lucia's graduation is on July third at eleven, in the sports hall. We have seats in row F."
    choice: "event"
    reference: "event"
    tags: [easy]
  - id: memo_type-07
    split: test
    memo: "Great idea of Hamid's, labelling the fuse boxes, and it's approved, so now it's on me. Print the labels, laminate them and put them up on all three floors. No deadline."
    choice: "task"
    reference: "task"
    tags: [hard, misleading-cue]
  - id: memo_type-08
    split: dev
    memo: "The concert's on Saturday, I'm not going, it's a present for my niece. But the tickets go on sale at ten tomorrow, so make my phone buzz at five to."
    choice: "reminder"
    reference: "reminder"
    tags: [hard, misleading-cue]
  - id: memo_type-09
    split: test
    memo: "no need to remind me about this one the quilters' guild has its annual dinner on the eighteenth at half six upstairs at the corn exchange and i'm going with bev"
    choice: "event"
    reference: "event"
    tags: [medium, misleading-cue, no-punctuation]
  - id: memo_type-10
    split: test
    memo: "What if the library lent out cake tins? Most people only use the fancy ones once."
    choice: "idea"
    reference: "idea"
    tags: [easy]
  - id: memo_type-11
    split: dev
    memo: "Met with the parents' committee. Joanne proposed a uniform swap, Karim raised the storage problem, and we voted in favour, five to one."
    choice: "meeting note"
    reference: "meeting note"
    tags: [easy]
  - id: memo_type-12
    split: test
    memo: "After the meeting on Tuesday at three I sat in the stairwell for a while. It's nothing anybody said. I just don't recognise myself lately, forty-six and still waiting for someone to tell me I'm doing all right."
    choice: "journal"
    reference: "journal"
    tags: [hard, misleading-cue]
  - id: memo_type-13
    split: test
    memo: "um at quarter past four give me a shout so i go and turn the kiln down uh otherwise the whole load's going to crack"
    choice: "reminder"
    reference: "reminder"
    tags: [medium, filler, no-punctuation]
  - id: memo_type-14
    split: test
    memo: "the meeting room projector has a dead bulb so get the model number off the back order a replacement and fit it whenever there's a gap"
    choice: "task"
    reference: "task"
    tags: [medium, misleading-cue, no-punctuation]
  - id: memo_type-15
    split: dev
    memo: "I feel like there could be a podcast in this. Retired midwives, one story each, twenty minutes. No plans to make it, it's only a possibility."
    choice: "idea"
    reference: "idea"
    tags: [medium, misleading-cue]
  - id: memo_type-16
    split: test
    memo: "remind me to no hang on i don't want an alert there's no particular time for it it's just a job for the list descale the espresso machine and swap the gasket"
    choice: "task"
    reference: "task"
    tags: [hard, self-correction, no-punctuation]
  - id: memo_type-17
    split: test
    memo: "on the call just now the importer said the saffron harvest is down a third our buyer pushed for last year's price they wouldn't budge and both sides agreed on a smaller order"
    choice: "meeting note"
    reference: "meeting note"
    tags: [medium, no-punctuation]
  - id: memo_type-18
    split: dev
    memo: "Swimming in the lake today, I was calm for the first time in months. I'm grateful, and a bit proud of myself."
    choice: "journal"
    reference: "journal"
    tags: [easy]
  - id: memo_type-19
    split: test
    memo: "need to be honest i'd love an excuse but there isn't one so osei's baby is being christened sunday at noon at saint brendan's and i'll be there in the second pew in the suit that doesn't fit along with about sixty of his relations and there's sandwiches in the parish hall after"
    choice: "event"
    reference: "event"
    tags: [hard, misleading-cue, no-punctuation]
  - id: memo_type-20
    split: test
    memo: "Saturday at nine, say, or any morning really, imagine the multi-storey car park with no cars in it and kids roller skating down the ramps. Nobody's organising anything. It could be a thing one day, though."
    choice: "idea"
    reference: "idea"
    tags: [hard, misleading-cue]
  - id: memo_type-21
    split: dev
    memo: "got our seats for the ice hokey quarter final friday the sixth puck drops at seven thirty gate c me and dad"
    choice: "event"
    reference: "event"
    tags: [medium, recognition-slip, no-punctuation]
  - id: memo_type-22
    split: test
    memo: "Ping me at noon on Wednesday to take the second worming tablet out to the pony."
    choice: "reminder"
    reference: "reminder"
    tags: [easy]
  - id: memo_type-23
    split: test
    memo: "i have to stop being so hard on myself that's what i keep coming back to since the divorce some days are lonely and some feel light and today was somehow both i ate dinner standing at the counter with the radio on and caught myself singing and then felt guilty for being happy and i don't really know who i think i'm letting down"
    choice: "journal"
    reference: "journal"
    tags: [medium, misleading-cue, no-punctuation]
  - id: memo_type-24
    split: dev
    memo: "so um i'm sick of the sight of those boxes honestly they make me miserable anyway the actual job is scan the old client files shred the originals and take the empty boxes down to recycling"
    choice: "task"
    reference: "task"
    tags: [hard, misleading-cue, filler, no-punctuation]
  - id: memo_type-25
    split: test
    memo: "Notes from our band meeting: Yuto wants a shorter set, Carla disagreed, and we decided to cut two songs."
    choice: "meeting note"
    reference: "meeting note"
    tags: [easy]
  - id: memo_type-26
    split: dev
    memo: "no idea why i can never hold this in my head the meter reading has to go in on the first so eight in the morning on the first i want this thing to pop up and nag me"
    choice: "reminder"
    reference: "reminder"
    tags: [hard, misleading-cue, no-punctuation]
  - id: memo_type-27
    split: test
    memo: "Maybe the night buses could have a small shelf of free books. Might make the ride nicer."
    choice: "idea"
    reference: "idea"
    tags: [easy]
  - id: memo_type-28
    split: dev
    memo: "Okay, getting this down in the van while it's fresh. Four of us round the table at the co-op, Monday at eight, me, Sunniva, old Per and the new bookkeeper. Sunniva reminded us that the ice machine is twenty years old and said she feels we're pushing our luck. Per's idea was to share one with the boats across the fjord, but the bookkeeper had already run the figures and said the fuel would eat the saving. Then a long argument about harbour fees that went nowhere. Per apologised for shouting. We took a show of hands and it was three to one for running the old machine another season, Sunniva against. That was everything we covered."
    choice: "meeting note"
    reference: "meeting note"
    tags: [hard, misleading-cue, long]
  - id: memo_type-29
    split: test
    memo: "The street party is this Sunday from two until six, outside number forty. We're all going."
    choice: "event"
    reference: "event"
    tags: [easy]
  - id: memo_type-30
    split: test
    memo: "nothing much happened today rain mostly but i noticed i didn't reach for a cigarette or even want one and it's strange i sort of grieve the person who did"
    choice: "journal"
    reference: "journal"
    tags: [medium, no-punctuation]
