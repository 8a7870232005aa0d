format: 1
description: Claude Haiku 4.5. Sends memos and answers to Anthropic. Needs ANTHROPIC_API_KEY.
type: litellm
model: anthropic/claude-haiku-4-5
