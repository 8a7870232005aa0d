format: 1
id: next_step
title: "What should the user do next, as JSON"
instruction: "Give the one thing the speaker should do next. Reply with JSON only: one object with exactly the keys \"action\" (a string: the step, with who or what it involves) and \"when\" (a string: the day or time given for that step, or null if there is none)."
schema:
  type: object
  properties:
    action: {type: string, minLength: 1}
    when: {type: [string, "null"]}
  required: [action, when]
  additionalProperties: false
max_tokens: 64
baseline: action_clause
cases:
  - id: json-next_step-01
    split: test
    memo: "The library's copy of the atlas is still in my bag. It's due back tomorrow."
    must: ["The atlas should be returned.", "It should be done by tomorrow."]
    reference: '{"action": "Return the atlas to the library", "when": "tomorrow"}'
    tags: [easy]
  - id: json-next_step-02
    split: test
    memo: "need to ring the tiler no hang on he can't start till the floor's level so ring the screed people first and do it on monday"
    must: ["The speaker should call the screed people.", "It should be done on Monday."]
    must_not: ["The next step is to call the tiler."]
    reference: '{"action": "Ring the screed people", "when": "Monday"}'
    tags: [medium, self-correction, no-punctuation]
  - id: json-next_step-03
    split: dev
    memo: "Visa form's filled in and the photos are done. The only thing missing is my signature on it."
    must: ["The speaker should sign the visa form."]
    must_not: ["The speaker should get photos taken."]
    reference: '{"action": "Sign the visa form", "when": null}'
    tags: [easy]
  - id: json-next_step-04
    split: test
    memo: "I was going to order more clay, but don't, there's loads in the back. What's holding everything up is that Marguerite still hasn't been told the kiln is fixed. She should hear that from me tonight."
    must: ["The speaker should tell Marguerite that the kiln is fixed.", "It should be done tonight."]
    must_not: ["The speaker should order more clay."]
    reference: '{"action": "Tell Marguerite the kiln is fixed", "when": "tonight"}'
    tags: [hard, negation, distractor]
  - id: json-next_step-05
    split: dev
    memo: "i have to say the costumes look great all hemmed all labelled but they're still sitting at the dry cleaner's waiting for me and thursday's my day to go"
    must: ["The speaker should collect the costumes.", "It should be done on Thursday."]
    must_not: ["The speaker should hem the costumes."]
    reference: '{"action": "Collect the costumes from the dry cleaner''s", "when": "Thursday"}'
    tags: [medium, distractor, no-punctuation]
  - id: json-next_step-06
    split: test
    memo: "the smoke alarm keeps chirping because its battery is flat and there's a fresh one in the drawer"
    must: ["The smoke alarm's battery should be replaced."]
    reference: '{"action": "Replace the smoke alarm battery", "when": null}'
    tags: [easy, no-punctuation]
  - id: json-next_step-07
    split: test
    memo: "Eventually I need to varnish the canoe, and I need to fit the seats. Neither can happen while the hull's still rough, though, so Saturday is me and the sandpaper."
    must: ["The speaker should sand the canoe.", "It should be done on Saturday."]
    must_not: ["The next step is to varnish the canoe."]
    reference: '{"action": "Sand the canoe''s hull", "when": "Saturday"}'
    tags: [hard, distractor]
  - id: json-next_step-08
    split: test
    memo: "um the grant report is with eszter now so she'll submit that and my bit is just uh the caterers haven't had their money and they want it by friday"
    must: ["The speaker should pay the caterers.", "It should be done by Friday."]
    must_not: ["The speaker should submit the grant report."]
    reference: '{"action": "Pay the caterers", "when": "by Friday"}'
    tags: [medium, filler, distractor, no-punctuation]
  - id: json-next_step-09
    split: dev
    memo: "Send the soil samples to the Leeds lab. Wait, Leeds closed, it's York now. They go in the post Wednesday. I already emailed the farmer, so that's off the list."
    must: ["The soil samples should be sent to York.", "It should be done on Wednesday."]
    must_not: ["The samples should be sent to Leeds."]
    reference: '{"action": "Post the soil samples to the York lab", "when": "Wednesday"}'
    tags: [hard, self-correction]
  - id: json-next_step-10
    split: test
    memo: "Don't renew the gym, whatever the email says. I haven't been since March. The membership has to be stopped, and I can do that on their website."
    must: ["The gym membership should be cancelled."]
    must_not: ["The gym membership should be renewed."]
    reference: '{"action": "Cancel the gym membership on the website", "when": null}'
    tags: [medium, negation]
