format: 1
description: Flan-T5 base (0.25B), read by its yes/no token probabilities. Needs about 1.5 GB.
type: mlx
model: google/flan-t5-base
revision: "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2"
# It is asked about single claims only. Rules alone grade clarity and discipline.
skips: [job, invented, readable, disciplined]
measured: {kappa: 0.866, n: 878, labels: "shipped, model-labelled"}
