format: 1
id: reasoning
title: "Which option is right once every detail is counted?"
instruction: "Work out which option is right from the details in the memo. Answer with one letter."
max_tokens: 32
baseline: compare_numbers
cases:
  - id: reasoning-01
    split: test
    memo: "Gravel quotes. Dunmore is 80 plus 40 delivery, Pickett is 100 delivered, Stoneway's 90 plus 25 delivery, and Ravel is 130 delivered."
    candidates:
      A: "Dunmore"
      B: "Pickett"
      C: "Stoneway"
      D: "Ravel"
    question: "Which supplier is cheapest once delivery is counted? Answer with one letter."
    choice: "B"
    reference: "B. Pickett is cheapest at 100 delivered."
    rationale: "The totals are 120, 100, 115 and 130."
    tags: [medium]
  - id: reasoning-02
    split: test
    memo: "it's monday and the essay's due friday the lab report's due thursday the poster is next week and the french translation is due tomorrow"
    candidates:
      A: "The essay"
      B: "The lab report"
      C: "The poster"
      D: "The French translation"
    question: "Which piece of work is due first? Answer with one letter."
    choice: "D"
    reference: "D. The translation is due tomorrow, Tuesday."
    tags: [easy, no-punctuation]
  - id: reasoning-03
    split: dev
    memo: "For the relay, Noor is faster than Beth, Beth is faster than Kamala, and Yuki beat Noor easily."
    candidates:
      A: "Noor"
      B: "Beth"
      C: "Yuki"
      D: "Kamala"
    question: "Who is the fastest? Answer with one letter."
    choice: "C"
    reference: "C. Yuki beat Noor, who is faster than the others."
    tags: [easy]
  - id: reasoning-04
    split: test
    memo: "this week pottery is tuesday six to eight the tenants' meeting is wednesday at seven swimming's thursday at seven oh and i told farid i'd have dinner across town tuesday at seven"
    candidates:
      A: "Pottery and dinner"
      B: "The tenants' meeting and swimming"
      C: "Swimming and dinner"
      D: "Pottery and the tenants' meeting"
    question: "Which two plans clash? Answer with one letter."
    choice: "A"
    reference: "A. Dinner at seven on Tuesday falls during pottery."
    tags: [medium, distractor, no-punctuation]
  - id: reasoning-05
    split: test
    memo: "Cottages. Larch sleeps eight but won't take the dog. Heron takes dogs, sleeps four. Millrace sleeps six, dogs fine. Quarry takes dogs, sleeps five. We're four, no, six now the twins are coming, plus the dog."
    candidates:
      A: "Larch"
      B: "Heron"
      C: "Millrace"
      D: "Quarry"
    question: "Which cottage works for the whole party? Answer with one letter."
    choice: "C"
    reference: "C. Millrace sleeps six and takes dogs."
    tags: [hard, self-correction, negation]
  - id: reasoning-06
    split: dev
    memo: "printers for the flyers inkwell said sixty copyhut seventy five pressgang ninety but half price for charities which we are and folio fifty sorry no eighty fifty was without colour and we need colour"
    candidates:
      A: "Pressgang"
      B: "Folio"
      C: "Inkwell"
      D: "Copyhut"
    question: "Which printer will cost the speaker least? Answer with one letter."
    choice: "A"
    reference: "A. Pressgang comes to 45 at half price."
    rationale: "The prices are 45, 80, 60 and 75."
    tags: [hard, self-correction, no-punctuation]
  - id: reasoning-07
    split: test
    memo: "Someone has to cover Saturday. Dario's at a wedding, Priti never works weekends, Owen's off only on Sunday, and Lena's abroad all month."
    candidates:
      A: "Dario"
      B: "Priti"
      C: "Owen"
      D: "Lena"
    question: "Who can cover Saturday? Answer with one letter."
    choice: "C"
    reference: "C. Owen is only away on Sunday."
    tags: [easy, negation]
  - id: reasoning-08
    split: test
    memo: "must be in ghent by ten the seven o'clock is the slow one three and a half hours the seven thirty's cancelled the eight o'clock takes ninety minutes and the nine takes an hour and a quarter"
    candidates:
      A: "The 7:00"
      B: "The 8:00"
      C: "The 7:30"
      D: "The 9:00"
    question: "Which train gets the speaker there in time? Answer with one letter."
    choice: "B"
    reference: "B. The 8:00 arrives at 9:30."
    rationale: "The 7:00 arrives at 10:30 and the 9:00 at 10:15."
    tags: [hard, no-punctuation]
  - id: reasoning-09
    split: test
    memo: "Rice at the wholesaler. The one kilo bag is 3 dollars, two kilos is 5, five kilos is 10, and the ten kilo sack is 24."
    candidates:
      A: "One kilo"
      B: "Two kilos"
      C: "Ten kilos"
      D: "Five kilos"
    question: "Which size is cheapest per kilo? Answer with one letter."
    choice: "D"
    reference: "D. Five kilos works out at 2 dollars a kilo."
    rationale: "Per kilo they cost 3, 2.50, 2.40 and 2."
    tags: [medium]
  - id: reasoning-10
    split: dev
    memo: "can't paint till the plaster's on can't plaster till the wiring's in and the carpet goes down after the painting and none of it's been started"
    candidates:
      A: "Painting"
      B: "Plastering"
      C: "Carpet"
      D: "Wiring"
    question: "Which job has to be done first? Answer with one letter."
    choice: "D"
    reference: "D. The wiring must come before everything else."
    tags: [medium, no-punctuation]
  - id: reasoning-11
    split: test
    memo: "hive one gave twelve jars hive two gave nine hive three gave double what hive two did and hive four gave fifteen"
    candidates:
      A: "Hive three"
      B: "Hive one"
      C: "Hive four"
      D: "Hive two"
    question: "Which hive gave the most honey? Answer with one letter."
    choice: "A"
    reference: "A. Hive three gave eighteen jars."
    tags: [easy, no-punctuation]
  - id: reasoning-12
    split: test
    memo: "Who still owes me from the ski trip. Bruno borrowed 200 and has paid back 180. Chiara borrowed 90, paid back 40. Dev had 120 and he's settled up. Elke borrowed 70, nothing back yet."
    candidates:
      A: "Bruno"
      B: "Chiara"
      C: "Dev"
      D: "Elke"
    question: "Who still owes the most? Answer with one letter."
    choice: "D"
    reference: "D. Elke still owes 70."
    rationale: "They owe 20, 50, 0 and 70."
    tags: [hard, distractor]
  - id: reasoning-13
    split: dev
    memo: "The alcove is 80 centimetres wide. The oak bookcase is 95, the pine one is 76, the white one's a metre, and the metal one is 60. I want the widest that fits."
    candidates:
      A: "The oak one"
      B: "The pine one"
      C: "The white one"
      D: "The metal one"
    question: "Which bookcase should the speaker buy? Answer with one letter."
    choice: "B"
    reference: "B. The pine one is the widest under 80 centimetres."
    tags: [easy]
  - id: reasoning-14
    split: test
    memo: "finding a day for the band so mo can do monday wednesday or thursday sunita can do anything but monday and i'm free every night except wednesday"
    candidates:
      A: "Monday"
      B: "Thursday"
      C: "Tuesday"
      D: "Wednesday"
    question: "Which day suits all three? Answer with one letter."
    choice: "B"
    reference: "B. Thursday is the only day all three can do."
    tags: [medium, negation, no-punctuation]
  - id: reasoning-15
    split: test
    memo: "Today's the 10th. Van insurance runs out on the 25th, the street trading permit in a week, the hygiene certificate on the 12th, no, the 22nd, and the card reader contract on the 19th."
    candidates:
      A: "The street trading permit"
      B: "The hygiene certificate"
      C: "The card reader contract"
      D: "The van insurance"
    question: "Which runs out first? Answer with one letter."
    choice: "A"
    reference: "A. The permit runs out on the 17th."
    tags: [hard, self-correction]
  - id: reasoning-16
    split: test
    memo: "the wreath order needs twenty each of roses lilies ferns and carnations and i've got thirty roses twenty five lilies a dozen ferns and forty carnations"
    candidates:
      A: "Roses"
      B: "Lilies"
      C: "Ferns"
      D: "Carnations"
    question: "What does the speaker need more of? Answer with one letter."
    choice: "C"
    reference: "C. A dozen ferns is short of twenty."
    tags: [easy, no-punctuation]
  - id: reasoning-17
    split: dev
    memo: "Climbing wall options, and I'll go exactly ten times this month. Pay at the door is 12 a visit. The ten-visit card is 85. The monthly pass is 70 plus a 30 joining fee. Weekly passes are 25, and I'd need four."
    candidates:
      A: "Paying at the door"
      B: "The monthly pass"
      C: "The ten-visit card"
      D: "Weekly passes"
    question: "Which way of paying is cheapest this month? Answer with one letter."
    choice: "C"
    reference: "C. The card costs 85; the rest cost 100 or more."
    tags: [hard]
  - id: reasoning-18
    split: test
    memo: "Errands. The post office shuts at five, the pharmacy's open till eight, the cobbler closes an hour before the post office, and the library shuts at half past four."
    candidates:
      A: "The cobbler"
      B: "The library"
      C: "The post office"
      D: "The pharmacy"
    question: "Which place closes first? Answer with one letter."
    choice: "A"
    reference: "A. The cobbler closes at four."
    tags: [medium, distractor]
  - id: reasoning-19
    split: test
    memo: "someone left the gate open and it was ravi anselm gus or petra well ravi was away at market all day gus was with him and petra hasn't been in since sunday"
    candidates:
      A: "Ravi"
      B: "Gus"
      C: "Petra"
      D: "Anselm"
    question: "Who left the gate open? Answer with one letter."
    choice: "D"
    reference: "D. The other three were all away."
    tags: [easy, negation, no-punctuation]
  - id: reasoning-20
    split: test
    memo: "um the roast takes two hours the potatoes an hour the pie's ninety minutes but then it has to cool for an hour and the bread's forty five minutes and it all has to be ready to eat at six"
    candidates:
      A: "The roast"
      B: "The pie"
      C: "The potatoes"
      D: "The bread"
    question: "Which dish must be started first? Answer with one letter."
    choice: "B"
    reference: "B. The pie needs two and a half hours with cooling."
    tags: [hard, filler, no-punctuation]
  - id: reasoning-21
    split: dev
    memo: "quiz scores the owls had 30 and lost 5 for using a phone the foxes had 24 and got 4 bonus points the badgers finished on 27 and the hares on 22"
    candidates:
      A: "The Owls"
      B: "The Foxes"
      C: "The Badgers"
      D: "The Hares"
    question: "Which team won? Answer with one letter."
    choice: "B"
    reference: "B. The Foxes won with 28."
    rationale: "The final scores are 25, 28, 27 and 22."
    tags: [medium, no-punctuation]
  - id: reasoning-22
    split: test
    memo: "Tutoring offers. The Okafors pay 60 for a two-hour lesson, the Lindqvists 75 for three hours, the Baptistes 20 for half an hour, and the Moreaus 35 for one hour."
    candidates:
      A: "The Okafors"
      B: "The Lindqvists"
      C: "The Baptistes"
      D: "The Moreaus"
    question: "Which family pays the most per hour? Answer with one letter."
    choice: "C"
    reference: "C. The Baptistes pay 40 an hour."
    rationale: "Per hour they pay 30, 25, 40 and 35."
    tags: [medium, distractor]
