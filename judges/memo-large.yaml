format: 1
description: DeBERTa-v3 large with memobench's adapter. A 0.9 GB download.
type: trained
model: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
revision: "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"
adapter: memo-large.safetensors
