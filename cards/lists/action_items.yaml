format: 1
id: action_items
title: "Every action item of a meeting"
instruction: "List every action item that still stands, one on a line, as 'Name: task'. Leave out what is done, dropped or only an idea."
lists: true
max_tokens: 96
baseline: promised_actions
cases:
  - id: action_items-01
    split: dev
    memo: "Quick recap. Priya will send the deck, Tom will book the room, and Lena will update the budget."
    items: ["Priya: deck / Priya: slides", "Tom: room", "Lena: budget"]
    reference: "Priya: send the deck\nTom: book the room\nLena: update the budget"
    tags: [easy]
  - id: action_items-02
    split: dev
    memo: "Omar was going to write the press release but he's away, so Kit's taken it on. Omar will still sign the invoice before he goes."
    items: ["Kit: press release", "Omar: invoice"]
    reference: "Kit: write the press release\nOmar: sign the invoice"
    tags: [reassigned]
  - id: action_items-03
    split: dev
    memo: "okay standup so dana already fixed the login bug raj is going to review the migration and mei said she'd chase the vendor"
    items: ["Raj: migration", "Mei: vendor"]
    reference: "Raj: review the migration\nMei: chase the vendor"
    tags: [done, no-punctuation]
  - id: action_items-04
    split: dev
    memo: "We talked about a new logo, no decision. The survey is with Hal. Hal's also on the newsletter. Ines gets the catering."
    items: ["Hal: survey", "Hal: newsletter", "Ines: catering"]
    reference: "Hal: do the survey\nHal: write the newsletter\nInes: arrange the catering"
    tags: [distractor]
  - id: action_items-05
    split: dev
    memo: "Noor will order the badges by Friday. Felix will print the maps. Actually no maps, they're in the app. Felix will test the projector."
    items: ["Noor: badges", "Felix: projector"]
    reference: "Noor: order the badges by Friday\nFelix: test the projector"
    tags: [change-of-mind]
  - id: action_items-06
    split: dev
    memo: "I asked who'd ring the insurer and Bea put her hand up. Carl owes us the minutes."
    items: ["Bea: insurer / Bea: insurance", "Carl: minutes"]
    reference: "Bea: ring the insurer\nCarl: send the minutes"
    tags: [implied]
  - id: action_items-07
    split: dev
    memo: "Yusuf will renew the domain and Greta will archive the old tickets. Maybe one day we redo the homepage."
    items: ["Yusuf: domain", "Greta: tickets"]
    reference: "Yusuf: renew the domain\nGreta: archive the old tickets"
    tags: [distractor]
  - id: action_items-08
    split: dev
    memo: "ana has the rota and joel has the stock count no sorry other way round"
    items: ["Joel: rota", "Ana: stock count"]
    reference: "Joel: do the rota\nAna: do the stock count"
    tags: [reassigned, no-punctuation]
  - id: action_items-09
    split: test
    memo: "From today's meeting: Sam will fix the gate, Ruth will call the council, and Idris will buy the paint."
    items: ["Sam: gate", "Ruth: council", "Idris: paint"]
    reference: "Sam: fix the gate\nRuth: call the council\nIdris: buy the paint"
    tags: [easy]
  - id: action_items-10
    split: test
    memo: "Marta will draft the contract. Leo will do the demo. Wait, Leo's on jury duty, so that goes to Zoe."
    items: ["Marta: contract", "Zoe: demo"]
    reference: "Marta: draft the contract\nZoe: give the demo"
    tags: [reassigned]
  - id: action_items-11
    split: test
    memo: "so from the call ravi sent the quote already tess is going to measure the kitchen and the tiles are down to owen"
    items: ["Tess: kitchen", "Owen: tiles"]
    reference: "Tess: measure the kitchen\nOwen: sort out the tiles"
    tags: [done, no-punctuation]
  - id: action_items-12
    split: test
    memo: "Long meeting. Half of it was about parking. In the end the risk assessment landed on Gwen, and Abe agreed to email the parents."
    items: ["Gwen: risk assessment", "Abe: parents"]
    reference: "Gwen: do the risk assessment\nAbe: email the parents"
    tags: [distractor]
  - id: action_items-13
    split: test
    memo: "Nico will update the roadmap and cancel the old licences. Pia will interview the two candidates."
    items: ["Nico: roadmap", "Nico: licences / Nico: licenses", "Pia: candidates / Pia: interviews"]
    reference: "Nico: update the roadmap\nNico: cancel the old licences\nPia: interview the candidates"
    tags: [shared-owner]
  - id: action_items-14
    split: test
    memo: "Hugo offered to redo the charts and we said don't bother. He's checking the footnotes. Sana takes the summary."
    items: ["Hugo: footnotes", "Sana: summary"]
    reference: "Hugo: check the footnotes\nSana: write the summary"
    tags: [declined]
  - id: action_items-15
    split: test
    memo: "The coach needs booking, that's Wes. The kit needs washing, that's Tilda. The trophy's been engraved."
    items: ["Wes: coach / Wes: bus", "Tilda: kit"]
    reference: "Wes: book the coach\nTilda: wash the kit"
    tags: [implied, done]
  - id: action_items-16
    split: test
    memo: "um eli will back up the database and fran will rotate the keys and eli will tell support oh no scratch that fran's telling support"
    items: ["Eli: database", "Fran: keys", "Fran: support"]
    reference: "Eli: back up the database\nFran: rotate the keys\nFran: tell support"
    tags: [reassigned, no-punctuation]
  - id: action_items-17
    split: test
    memo: "If the grant had come through Moira would be hiring, but it didn't. So Moira's writing the appeal and Dev is trimming the forecast."
    items: ["Moira: appeal", "Dev: forecast"]
    reference: "Moira: write the appeal\nDev: trim the forecast"
    tags: [distractor]
  - id: action_items-18
    split: test
    memo: "Committee notes. Alba to collect the subs. Piet to reserve the hall for the ninth."
    items: ["Alba: subs / Alba: subscriptions", "Piet: hall"]
    reference: "Alba: collect the subs\nPiet: reserve the hall for the ninth"
    tags: [easy]
  - id: action_items-19
    split: test
    memo: "Kofi wants Jan to rewrite the tests, and Jan's fine with that. Jan wants Kofi to look at the crash, also fine."
    items: ["Jan: tests", "Kofi: crash"]
    reference: "Jan: rewrite the tests\nKofi: look at the crash"
    tags: [implied]
  - id: action_items-20
    split: test
    memo: "Last week Orla said she'd send the samples, and she has. This week she's on the price list. Bram will photograph the new range."
    items: ["Orla: price list / Orla: prices", "Bram: range"]
    reference: "Orla: do the price list\nBram: photograph the new range"
    tags: [done]
  - id: action_items-21
    split: test
    memo: "right so yara will order the skip and col will clear the loft and then we thought about it and there's no need for a skip col's got a van so yara's just doing the permit"
    items: ["Col: loft", "Yara: permit"]
    reference: "Col: clear the loft\nYara: get the permit"
    tags: [change-of-mind, no-punctuation]
  - id: action_items-22
    split: test
    memo: "Three things came out of it. The translation, which is Emre's. The subtitles, Lucy's. And the poster, which we gave to Lucy and then moved to Nate."
    items: ["Emre: translation", "Lucy: subtitles", "Nate: poster"]
    reference: "Emre: do the translation\nLucy: do the subtitles\nNate: make the poster"
    tags: [reassigned]
  - id: action_items-23
    split: test
    memo: "Vik will chase the deposit by Monday. Hana will confirm the florist. Everyone liked the menu."
    items: ["Vik: deposit", "Hana: florist"]
    reference: "Vik: chase the deposit by Monday\nHana: confirm the florist"
    tags: [easy]
  - id: action_items-24
    split: test
    memo: "Nobody wanted the audit. Stella finally said oh give it here. Ian can't do the payroll this month so Quinn's covering."
    items: ["Stella: audit", "Quinn: payroll"]
    reference: "Stella: do the audit\nQuinn: run the payroll"
    tags: [implied]
  - id: action_items-25
    split: test
    memo: "Ward handover. Bloods for bed four, Amara. Discharge letter, Josh. The X-ray's been done. Amara's also ringing the pharmacy."
    items: ["Amara: bloods", "Josh: discharge letter", "Amara: pharmacy"]
    reference: "Amara: take the bloods for bed four\nJosh: write the discharge letter\nAmara: ring the pharmacy"
    tags: [done, shared-owner]
  - id: action_items-26
    split: test
    memo: "we agreed theo will not touch the pricing page until legal's replied meanwhile he'll tidy the faq and uma will nudge legal"
    items: ["Theo: FAQ", "Uma: legal"]
    reference: "Theo: tidy the FAQ\nUma: nudge legal"
    tags: [negation, no-punctuation]
  - id: action_items-27
    split: test
    memo: "Rosa will write the agenda and Mick will bring the banner. Then they swapped, because Rosa has the car."
    items: ["Mick: agenda", "Rosa: banner"]
    reference: "Mick: write the agenda\nRosa: bring the banner"
    tags: [reassigned]
  - id: action_items-28
    split: test
    memo: "Good session. Someone should really look at the wiki at some point. Firm ones: Cleo, the onboarding checklist. Arun, the laptop order."
    items: ["Cleo: checklist", "Arun: laptops"]
    reference: "Cleo: write the onboarding checklist\nArun: order the laptops"
    tags: [distractor]
