format: 1
id: outing
title: Does this need a trip out?
instruction: Does the speaker have to leave the house? Say yes or no. If yes, say where to.
choices: ["yes", "no"]
max_tokens: 24
cases:
  - id: "007"
    split: test
    memo: the parcel's at the depot, sorry, at the post office, must fetch it
    choice: "yes"
    must: [The trip is to the post office.]
    must_not: [The trip is to the depot.]
    reference: Yes, to the post office.
    tags: [self-correction]
  - id: indoors
    split: test
    memo: descale the kettle
    choice: "no"
    reference: "No."
