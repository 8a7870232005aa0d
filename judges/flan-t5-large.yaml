format: 1
description: Flan-T5 large (0.8B), read by its yes/no token probabilities. Needs about 3.4 GB.
type: mlx
model: google/flan-t5-large
revision: "0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a"
# It is asked about single claims only. Rules alone grade clarity and discipline.
skips: [job, invented, readable, disciplined]
measured: {kappa: 0.857, n: 878, labels: "shipped, model-labelled"}
