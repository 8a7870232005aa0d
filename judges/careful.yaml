format: 1
description: The default judge, averaged with memo-large on the answers that it doubts. A 1.3 GB download.
type: cascade
members: [memo-base, memo-large]
combine: mean
confidence: 0.9
measured: {kappa: 0.95, n: 878, labels: "shipped, model-labelled", rules: 4}
unseen_writers: {kappa: 0.908, n: 1863, labels: "model-labelled", rules: 4}
