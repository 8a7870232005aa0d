format: 1
id: reminder
title: "Should this become a reminder, as JSON"
instruction: "Decide whether this memo should become a reminder, which it should only if the speaker still has something to do. Reply with JSON only: one object with exactly the keys \"needs_reminder\" (true or false), \"task\" (a string: what to do) and \"when\" (a string: the day or time). Use null for \"task\" and \"when\" if no reminder is needed."
choices: ["yes", "no"]
choice_field: needs_reminder
schema:
  type: object
  properties:
    needs_reminder: {type: boolean}
    task: {type: [string, "null"]}
    when: {type: [string, "null"]}
  required: [needs_reminder, task, when]
  additionalProperties: false
max_tokens: 80
baseline: reminder_cues
cases:
  - id: json-reminder-01
    split: test
    memo: "The cat's worming tablet is due on Sunday, and it's my turn to give it."
    choice: "yes"
    must: ["The cat should get its worming tablet.", "It is for Sunday."]
    reference: '{"needs_reminder": true, "task": "Give the cat its worming tablet", "when": "Sunday"}'
    tags: [easy]
  - id: json-reminder-02
    split: test
    memo: "those hills on the drive up really remind me of the place we stayed that summer with the goats on the roof"
    choice: "no"
    reference: '{"needs_reminder": false, "task": null, "when": null}'
    tags: [medium, misleading-cue, no-punctuation]
  - id: json-reminder-03
    split: dev
    memo: "remind me to move the car for the street sweeper on monday no they changed it wednesday"
    choice: "yes"
    must: ["The car should be moved.", "It is for Wednesday."]
    must_not: ["It is for Monday."]
    reference: '{"needs_reminder": true, "task": "Move the car for the street sweeper", "when": "Wednesday"}'
    tags: [medium, self-correction, no-punctuation]
  - id: json-reminder-04
    split: test
    memo: "No need to remind me about the rent, that's automatic now. But the meter reading won't send itself, and they want it from me on the twentieth."
    choice: "yes"
    must: ["The meter reading should be sent.", "It is for the twentieth."]
    must_not: ["The reminder is to pay the rent."]
    reference: '{"needs_reminder": true, "task": "Send the meter reading", "when": "the twentieth"}'
    tags: [hard, negation, distractor]
  - id: json-reminder-05
    split: dev
    memo: "The sunset over the salt flats was pink from edge to edge. What a day."
    choice: "no"
    reference: '{"needs_reminder": false, "task": null, "when": null}'
    tags: [easy]
  - id: json-reminder-06
    split: test
    memo: "Remind me at five to pick up Bao's prescription. Oh, wait, he's just texted, he's collected it himself. Never mind."
    choice: "no"
    reference: '{"needs_reminder": false, "task": null, "when": null}'
    tags: [hard, misleading-cue, self-correction]
  - id: json-reminder-07
    split: test
    memo: "had a lovely swim and while i think of it the free trial on that language app starts charging on thursday so it wants cancelling on wednesday"
    choice: "yes"
    must: ["The trial should be cancelled.", "It is for Wednesday."]
    reference: '{"needs_reminder": true, "task": "Cancel the language app trial", "when": "Wednesday"}'
    tags: [medium, distractor, no-punctuation]
  - id: json-reminder-08
    split: test
    memo: "didn't forget the bins this time they're out and it's all done"
    choice: "no"
    reference: '{"needs_reminder": false, "task": null, "when": null}'
    tags: [easy, misleading-cue, no-punctuation]
  - id: json-reminder-09
    split: dev
    memo: "I kept telling myself, don't forget to post the tax form by Friday, and for once I didn't forget. It went yesterday, and they've confirmed."
    choice: "no"
    reference: '{"needs_reminder": false, "task": null, "when": null}'
    tags: [hard, misleading-cue, negation]
  - id: json-reminder-10
    split: test
    memo: "remind me to water the seedlings at six sorry make it seven"
    choice: "yes"
    must: ["The seedlings should be watered.", "It is for seven."]
    must_not: ["It is for six."]
    reference: '{"needs_reminder": true, "task": "Water the seedlings", "when": "at seven"}'
    tags: [easy, self-correction, no-punctuation]
