format: 1
description: The model in a running llama-server on port 8080.
type: litellm
# llama-server ignores this name, but the cache goes by it: change it when you change the GGUF.
model: openai/llama-cpp
api_base: http://localhost:8080/v1
mode: json_schema
concurrency: 4
timeout: 300
