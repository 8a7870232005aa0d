format: 1
description: A sample judge.
type: mlx
model: google/flan-t5-base
measured: {kappa: 0.5, n: 10, labels: a made-up figure, rubric: sample}
