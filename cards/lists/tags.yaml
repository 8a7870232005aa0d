format: 1
id: tags
title: "Which tags fit this memo?"
instruction: "Tag this memo with every topic that it is about, and no other. Choose from: work, family, health, money, home, travel, food. Reply with the tags only."
choices: [work, family, health, money, home, travel, food]
lists: true
max_tokens: 24
baseline: topic_tags
cases:
  - id: tags-01
    split: dev
    memo: "Book the dentist, this tooth is getting worse."
    items: ["health"]
    reference: "health"
    tags: [easy]
  - id: tags-02
    split: dev
    memo: "My sister's lending me two grand so I can get the roof done."
    items: ["family", "money", "home"]
    reference: "family, money, home"
    tags: [easy]
  - id: tags-03
    split: dev
    memo: "that new stain remover really does work the hall carpet looks new"
    items: ["home"]
    reference: "home"
    tags: [misleading-cue, no-punctuation]
  - id: tags-04
    split: dev
    memo: "They want me at the Munich branch for three days to train the new hires, so I need somewhere to stay."
    items: ["work", "travel"]
    reference: "work, travel"
    tags: [implied]
  - id: tags-05
    split: dev
    memo: "Toast the cumin first, then the lentils go in. Much better that way."
    items: ["food"]
    reference: "food"
    tags: [implied]
  - id: tags-06
    split: dev
    memo: "Dad's blood pressure is up again and he won't take his pills."
    items: ["family", "health"]
    reference: "family, health"
    tags: [easy]
  - id: tags-07
    split: dev
    memo: "I'm sick of this overdraft. Two hundred a month goes on it from now on."
    items: ["money"]
    reference: "money"
    tags: [misleading-cue]
  - id: tags-08
    split: dev
    memo: "Asking for a raise on Thursday. Five percent or I start looking."
    items: ["work", "money"]
    reference: "work, money"
    tags: [implied]
  - id: tags-09
    split: test
    memo: "The boiler's leaking again, ring the plumber."
    items: ["home"]
    reference: "home"
    tags: [easy]
  - id: tags-10
    split: test
    memo: "Flights to Oslo are booked, still need a hotel."
    items: ["travel"]
    reference: "travel"
    tags: [easy]
  - id: tags-11
    split: test
    memo: "The quarterly deck is a real headache, and Marcus wants it by nine for the board."
    items: ["work"]
    reference: "work"
    tags: [misleading-cue]
  - id: tags-12
    split: test
    memo: "can't put any weight on my left side since the run and it's gone purple should get it seen"
    items: ["health"]
    reference: "health"
    tags: [implied, no-punctuation]
  - id: tags-13
    split: test
    memo: "Gran's dumplings: suet, flour, cold water, don't overmix. Make them for her birthday when all the cousins come."
    items: ["food", "family"]
    reference: "food, family"
    tags: [easy]
  - id: tags-14
    split: test
    memo: "The mortgage goes up by ninety in March, so the loft conversion will have to wait."
    items: ["money", "home"]
    reference: "money, home"
    tags: [implied]
  - id: tags-15
    split: test
    memo: "I need to train the new starter on the tills before her first Saturday."
    items: ["work"]
    reference: "work"
    tags: [misleading-cue]
  - id: tags-16
    split: test
    memo: "Need typhoid and hepatitis jabs before we go to Nepal."
    items: ["health", "travel"]
    reference: "health, travel"
    tags: [implied]
  - id: tags-17
    split: test
    memo: "Pay attention to the onions next time, they caught and the whole risotto was bitter."
    items: ["food"]
    reference: "food"
    tags: [misleading-cue]
  - id: tags-18
    split: test
    memo: "Taking the twins to see their grandparents in Cork at half term, the crossing's at six."
    items: ["family", "travel"]
    reference: "family, travel"
    tags: [implied]
  - id: tags-19
    split: test
    memo: "claim back the four hundred for the conference hotel and the flight before payroll closes"
    items: ["work", "money", "travel"]
    reference: "work, money, travel"
    tags: [implied, no-punctuation]
  - id: tags-20
    split: test
    memo: "That chat with the boss really hit home. I'm going to go for team lead."
    items: ["work"]
    reference: "work"
    tags: [misleading-cue]
  - id: tags-21
    split: test
    memo: "Cholesterol's high, so it's porridge for breakfast and no more fry-ups. Look up some ways to do oily fish."
    items: ["health", "food"]
    reference: "health, food"
    tags: [implied]
  - id: tags-22
    split: test
    memo: "The bedroom wall is black with damp again, and I think it's why I wheeze all night."
    items: ["home", "health"]
    reference: "home, health"
    tags: [implied]
  - id: tags-23
    split: test
    memo: "My brother still owes me sixty pounds."
    items: ["family", "money"]
    reference: "family, money"
    tags: [easy]
  - id: tags-24
    split: test
    memo: "The mother of all spreadsheets just arrived from the client. There goes my afternoon."
    items: ["work"]
    reference: "work"
    tags: [misleading-cue]
  - id: tags-25
    split: test
    memo: "Move everything into the index tracker, the old fund takes two percent a year and that's a pain."
    items: ["money"]
    reference: "money"
    tags: [implied]
  - id: tags-26
    split: test
    memo: "sand the banister and rehang the landing door that's a job for the weekend"
    items: ["home"]
    reference: "home"
    tags: [implied, no-punctuation]
  - id: tags-27
    split: test
    memo: "Signed off for two weeks with my back. Tell HR and hand the Dawson account to Lin."
    items: ["health", "work"]
    reference: "health, work"
    tags: [implied]
  - id: tags-28
    split: test
    memo: "Five days on the coast path from St Ives in May, a different village every night."
    items: ["travel"]
    reference: "travel"
    tags: [misleading-cue]
