format: 1
description: OpenAI's GPT-5.4 mini. Sends memos and answers to OpenAI. Needs OPENAI_API_KEY.
type: litellm
model: openai/gpt-5.4-mini
mode: json_schema
max_tokens: 2048
