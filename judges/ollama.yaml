format: 1
description: Qwen2.5 7B in a running Ollama. First run `ollama pull qwen2.5:7b`.
type: litellm
model: ollama_chat/qwen2.5:7b
mode: json_schema
# A local server queues requests, and the time in its queue counts towards the timeout.
concurrency: 2
timeout: 300
