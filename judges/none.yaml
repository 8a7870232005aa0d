format: 1
description: Rules only. Instant, but blind to meaning, so it passes many wrong answers.
type: none
measured: {kappa: 0.453, n: 878, labels: "shipped, model-labelled", rules: 4}
unseen_writers: {kappa: 0.388, n: 1863, labels: "model-labelled", rules: 4}
