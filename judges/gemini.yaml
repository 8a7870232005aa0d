format: 1
description: Gemini 3.8 Flash. Sends memos and answers to Google. Needs GEMINI_API_KEY.
type: litellm
model: gemini/gemini-3.8-flash
mode: json_schema
# Gemini 3 is meant to run at its default temperature, and its thinking counts as output.
temperature: null
max_tokens: 4096
