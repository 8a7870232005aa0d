format: 1
id: memo_type
title: "What kind of memo is this, as JSON"
instruction: "Say what kind of memo this is: task (work to do, with no set time), reminder (a nudge wanted at a set time), event (an occasion to attend), idea (a possibility to think about), meeting note (a record of a discussion) or journal (personal reflection). Reply with JSON only: one object with exactly one key, \"type\" (a string: \"task\", \"reminder\", \"event\", \"idea\", \"meeting note\" or \"journal\")."
choices: ["task", "reminder", "event", "idea", "meeting note", "journal"]
choice_field: type
schema:
  type: object
  properties:
    type: {type: string, enum: [task, reminder, event, idea, meeting note, journal]}
  required: [type]
  additionalProperties: false
max_tokens: 48
baseline: cue_words
cases:
  - id: json-memo_type-01
    split: test
    memo: "A vending machine at the trailhead that sells dry socks. Hikers might pay anything for those."
    choice: "idea"
    reference: '{"type": "idea"}'
    tags: [easy]
  - id: json-memo_type-02
    split: test
    memo: "the smell of the tram today reminded me of meeting dad after work when i was small and i felt about seven again i miss him more in autumn"
    choice: "journal"
    reference: '{"type": "journal"}'
    tags: [hard, misleading-cue, no-punctuation]
  - id: json-memo_type-03
    split: dev
    memo: "The chicken coop needs a new latch and the perches want scrubbing. Get both done."
    choice: "task"
    reference: '{"type": "task"}'
    tags: [easy]
  - id: json-memo_type-04
    split: test
    memo: "no idea how the gutters on the shed got that bad they need unblocking and the downpipe needs screwing back on so that's my job"
    choice: "task"
    reference: '{"type": "task"}'
    tags: [medium, misleading-cue, no-punctuation]
  - id: json-memo_type-05
    split: test
    memo: "Buzz me at nine forty tonight so I take the dough out of the fridge."
    choice: "reminder"
    reference: '{"type": "reminder"}'
    tags: [medium]
  - id: json-memo_type-06
    split: dev
    memo: "Sat down with Halima and the two drivers. Her idea of earlier starts was voted down, we agreed to split the northern route, and Jens will redo the rota."
    choice: "meeting note"
    reference: '{"type": "meeting note"}'
    tags: [hard, misleading-cue]
  - id: json-memo_type-07
    split: test
    memo: "leilani's graduation ceremony is on the fourteenth of june at eleven in the great hall and we've got seats"
    choice: "event"
    reference: '{"type": "event"}'
    tags: [easy, no-punctuation]
  - id: json-memo_type-08
    split: test
    memo: "okay so me bashir and the caterer went over friday's event she said no to a buffet he pushed for two sittings and we all settled on set plates"
    choice: "meeting note"
    reference: '{"type": "meeting note"}'
    tags: [hard, misleading-cue, no-punctuation]
  - id: json-memo_type-09
    split: dev
    memo: "wouldn't it be neat if a plant pot could remind you to water it by slowly tipping over might be a product in that"
    choice: "idea"
    reference: '{"type": "idea"}'
    tags: [medium, misleading-cue, no-punctuation]
  - id: json-memo_type-10
    split: test
    memo: "I need to be honest, today felt lighter. First swim since the operation, and I cried a bit in the changing room, in a good way."
    choice: "journal"
    reference: '{"type": "journal"}'
    tags: [medium, misleading-cue]
