format: 1
description: >-
  An example panel: the mean of Flan-T5 base and SmolLM2 1.7B, loaded one after the other. Several
  times slower than flan-t5-base, and needs the memory of smollm2-1.7b.
type: panel
# Names in judges/, judge files, or settings written here in place.
members: [flan-t5-base, smollm2-1.7b]
# vote: the majority. mean: the mean probability. Each member is read against its own thresholds.
combine: mean
