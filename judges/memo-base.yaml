format: 1
description: DeBERTa-v3 base with memobench's adapter. A 0.4 GB download.
type: trained
model: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
revision: "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
adapter: memo-base.safetensors
measured: {kappa: 0.933, n: 878, labels: "shipped, model-labelled", rules: 4}
unseen_writers: {kappa: 0.894, n: 1863, labels: "model-labelled", rules: 4}
