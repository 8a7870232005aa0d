format: 1
description: Qwen2.5 7B in LM Studio's local server. Download the model there first.
type: litellm
model: lm_studio/qwen2.5-7b-instruct
mode: json_schema
concurrency: 2
timeout: 300
