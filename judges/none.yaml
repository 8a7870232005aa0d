format: 1
description: Rules only. Instant, but blind to meaning, so it passes many wrong answers.
type: none
measured: {kappa: 0.632, n: 878, labels: "shipped, model-labelled"}
