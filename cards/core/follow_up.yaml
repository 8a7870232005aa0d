format: 1
id: follow_up
title: What follow-up question should we ask?
instruction: One detail that the speaker needs is missing from this memo. Ask the one follow-up question that would get it. Reply with the question only.
max_tokens: 40
baseline: missing_slot
cases:
  - id: follow_up-01
    split: test
    memo: "Book a table at the Copper Pot for this Friday at seven, under my name, for a group of us."
    must: ["It asks how many people are coming."]
    reference: "How many people is the table for?"
    tags: [easy]
  - id: follow_up-02
    split: dev
    memo: "I'm meeting Rosalind for coffee tomorrow at ten to go over her CV. We never picked a place."
    must: ["It asks where they are meeting."]
    reference: "Where are you meeting Rosalind?"
    tags: [easy]
  - id: follow_up-03
    split: test
    memo: "owe bashir for my share of the cabin last weekend he wants it by bank transfer tonight i've got his account saved and i already gave him the twenty for petrol so it's only the cabin"
    must: ["It asks how much is owed to Bashir."]
    reference: "How much do you owe Bashir for the cabin?"
    tags: [medium, distractor, no-punctuation]
  - id: follow_up-04
    split: test
    memo: "A colleague on our floor is retiring, and I'm getting the silver pen engraved at the kiosk in the station at noon today. First name and surname, in italics, nothing else. The boss only said it's not Howard, he's staying on another year."
    must: ["It asks for the name of the person retiring."]
    reference: "What is the name of the colleague who is retiring?"
    tags: [medium, negation]
  - id: follow_up-05
    split: dev
    memo: "chimney sweep is coming to the house at eight in the morning it's sixty pounds cash and he's doing the front room only i'll have to book that day off work once i can make out my own scribble all i can read is the eight"
    must: ["It asks which day the chimney sweep is coming."]
    reference: "Which day is the chimney sweep coming?"
    tags: [medium, distractor, no-punctuation]
  - id: follow_up-06
    split: test
    memo: "Grandma asked me to bring something to her house on Sunday at noon. She said it was really important."
    must: ["It asks what to bring."]
    reference: "What did Grandma ask you to bring?"
    tags: [easy]
  - id: follow_up-07
    split: test
    memo: "okay taking the car over on the ferry saturday the ninth from the north pier to the island two adults all paid and the one home is sunday at six in the evening going out we have to be in the queue thirty minutes before it sails"
    must: ["It asks what time the ferry leaves."]
    reference: "What time does the ferry leave on Saturday?"
    tags: [hard, distractor, no-punctuation]
  - id: follow_up-08
    split: dev
    memo: "One of the three treadmills at our gym has a slipping belt. Tomorrow at six, before we open, I need to hang the out-of-order sign on that one and leave the other two running."
    must: ["It asks which treadmill is faulty."]
    reference: "Which treadmill has the slipping belt?"
    tags: [medium, distractor]
  - id: follow_up-09
    split: test
    memo: "my eye test is this wednesday at the optician on mill street with doctor anand"
    must: ["It asks what time the eye test is."]
    reference: "What time is your eye test on Wednesday?"
    tags: [easy, no-punctuation]
  - id: follow_up-10
    split: test
    memo: "Team shirts. Order them from Kitbarn tonight, navy, all adult medium, crest on the left, eleven pounds each on the club card. Put down fourteen. No, don't, fourteen was last season's order, and this one's different."
    must: ["It asks how many shirts are needed."]
    reference: "How many shirts do you need this season?"
    tags: [hard, self-correction, distractor]
  - id: follow_up-11
    split: dev
    memo: "Write a cheque to the school for Noor's museum trip, and put it in her bag tonight."
    must: ["It asks how much the cheque should be for."]
    reference: "How much should the cheque be for?"
    tags: [easy]
  - id: follow_up-12
    split: test
    memo: "so thursday at two i'm giving the first aid talk to thirty apprentices slides are done dummy's in the boot it's at the town library no it's not the library flooded so they've moved it same day same time though"
    must: ["It asks where the talk is."]
    reference: "Where has the first aid talk been moved to?"
    tags: [hard, self-correction, no-punctuation]
  - id: follow_up-13
    split: test
    memo: "i lent my ladder to somebody last month and i need to ring them tonight to get it back"
    must: ["It asks who has the ladder."]
    reference: "Who did you lend the ladder to?"
    tags: [easy, no-punctuation]
  - id: follow_up-14
    split: dev
    memo: "chef wants two kilos of um oh it's gone completely out of my head two kilos anyway from the wholesaler on dock road first thing tomorrow on the restaurant account and it's not the shallots those came today"
    must: ["It asks what the chef wants bought."]
    reference: "What does the chef want two kilos of?"
    tags: [medium, filler, negation, no-punctuation]
  - id: follow_up-15
    split: test
    memo: "Yusuf's graduation starts at two in the afternoon in the university's Great Hall. It's sometime in July, and I have my ticket."
    must: ["It asks which day the graduation is."]
    reference: "Which day in July is Yusuf's graduation?"
    tags: [easy]
  - id: follow_up-16
    split: test
    memo: "The client looked at both logos, the fox and the acorn, and she absolutely loves one and can't stand the other. So export the winner as an SVG, full colour, and email it to Petra by four today."
    must: ["It asks which logo the client chose."]
    reference: "Which logo did the client choose, the fox or the acorn?"
    tags: [medium]
  - id: follow_up-17
    split: dev
    memo: "Okay, so Ji-woo lands Friday, terminal two, and I'm meeting her at arrivals. She takes off at nine her time, but with the stopover and the time zones that tells me nothing. I finish work at one, the drive's forty minutes, and she's got two big cases."
    must: ["It asks what time Ji-woo arrives."]
    reference: "What time does Ji-woo land on Friday?"
    tags: [hard, distractor]
  - id: follow_up-18
    split: test
    memo: "print copies of the two page hymn sheet for sunday's ten o'clock service a four double sided black and white on the vestry printer and leave the hole stack on the table by the font"
    must: ["It asks how many copies to print."]
    reference: "How many copies of the hymn sheet do you need?"
    tags: [medium, recognition-slip, distractor, no-punctuation]
  - id: follow_up-19
    split: test
    memo: "right end of the day at the garage let me get this down the blue estate is finished and mrs kowal has paid and gone the tyre order went in at three and the compressor's stopped making that noise so that's all good now the camper van mr adeyemi is collecting it tomorrow at nine from the front yard and i have to have his invoice typed up before then it's for the new clutch four hours on it his address is on file payment by card on the spot and lenny agreed an all in price with him on the phone then went home without writing it on the job sheet classic lenny anyway lights off alarm on"
    must: ["It asks what price was agreed."]
    reference: "What price did Lenny agree with Mr Adeyemi for the clutch?"
    tags: [hard, long, distractor, no-punctuation]
  - id: follow_up-20
    split: dev
    memo: "buy some bags of compost at the garden centre tomorrow morning the fifty litre peat free ones"
    must: ["It asks how many bags to buy."]
    reference: "How many bags of compost do you need?"
    tags: [easy, no-punctuation]
  - id: follow_up-21
    split: test
    memo: "Dropping Elio at his friend Max's birthday party on Saturday at three, picking him up at five. Present's wrapped. The invitation went through the wash, and all I know is it's not at their house."
    must: ["It asks where the party is."]
    reference: "Where is Max's birthday party?"
    tags: [medium, negation]
  - id: follow_up-22
    split: test
    memo: "the signed lease has to be emailed by noon tomorrow as a pdf it's scanned and ready i'd normally send it to marguerite but she's left the agency and her inbox is closed and gustavo says it's definitely not him that took over from her"
    must: ["It asks who should receive the lease."]
    reference: "Who should the signed lease go to now?"
    tags: [hard, negation, distractor, no-punctuation]
  - id: follow_up-23
    split: dev
    memo: "Hive check is done, all four queens laying. Now the night before the mosquito truck sprays our lane, I have to shut the bees in. The council's notice came on Monday, and Oona read it and says they start at five a.m. and it's next week. Mesh is in the shed."
    must: ["It asks which day the spraying is."]
    reference: "Which day next week is the lane being sprayed?"
    tags: [hard, distractor]
  - id: follow_up-24
    split: test
    memo: "Dad wants one of his two watches taken to Harlow Jewellers tomorrow at nine for a new strap. They're both on his dresser."
    must: ["It asks which watch to take."]
    reference: "Which of Dad's two watches needs the new strap?"
    tags: [easy]
  - id: follow_up-25
    split: test
    memo: "video call with the accountant is on tuesday the sixth she's sent the link already it's about the vat return should take um forty five minutes and i need to get sunita to mind the till for exactly that slot"
    must: ["It asks what time the call is."]
    reference: "What time is the call with the accountant on Tuesday?"
    tags: [medium, distractor, filler, no-punctuation]
  - id: follow_up-26
    split: dev
    memo: "i've agreed to swap shifts with one of the other lifeguards i take their saturday eight to four at the lido they take my sunday and the swap form's due tonight with both our names on it i wrote down callum but no callum's the one that turned me down"
    must: ["It asks who the shift swap is with."]
    reference: "Who are you swapping shifts with?"
    tags: [hard, self-correction, distractor, no-punctuation]
  - id: follow_up-27
    split: test
    memo: "Tonight I'm listing the green sofa on the neighbourhood page. Three seats, five years old, buyer collects from ours, any evening. Photos are done. The form won't let me post while the box with the dollar sign is empty."
    must: ["It asks what the price of the sofa is."]
    reference: "What price do you want for the sofa?"
    tags: [medium, distractor]
  - id: follow_up-28
    split: test
    memo: "Um, Captain Reyes radioed, he wants a spare run out to the boat at berth twelve by six tonight. Just the one, from our own stores, and I'm taking the dinghy. He said, bring me a spare, then a load of static, then, thanks, you're a lifesaver."
    must: ["It asks what item the captain needs."]
    reference: "What spare item does Captain Reyes need?"
    tags: [hard, filler]
  - id: follow_up-29
    split: dev
    memo: "deliver the three tier wedding cake for the haddads on saturday at eleven it's paid for and the van is booked"
    must: ["It asks where to deliver the cake."]
    reference: "Where should the Haddads' wedding cake be delivered?"
    tags: [easy, no-punctuation]
  - id: follow_up-30
    split: test
    memo: "For book club on the twelfth, seven o'clock at Wanjiru's, we're reading a novel. I'll borrow it from the library this afternoon."
    must: ["It asks which book they are reading."]
    reference: "Which novel is the book club reading?"
    tags: [easy]
