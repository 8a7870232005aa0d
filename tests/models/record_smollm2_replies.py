"""Writes smollm2_replies.json beside this file. Run it with a Python that has torch."""

import json
from pathlib import Path

import torch
import transformers

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SYSTEM = "You are the assistant in a voice-memo app. Answer briefly."
ASKED = [
    (None, "What is the capital of France?", 12),
    (SYSTEM, 'Memo: "vet on tuesday at four"\n\nIs this an appointment? Say yes or no.', 8),
    (SYSTEM, 'Memo: "um the gutter over the café door drips"\n\nWhat should be done?', 6),
    (SYSTEM, 'Memo: "eggs, flour, a candle for Noor"\n\nGive this memo a title.', 10),
]

tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
model = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)


def logprob(prompt, label):
    ending = tokenizer.encode(f"{label}<|im_end|>", add_special_tokens=False)
    with torch.no_grad():
        logits = model(torch.tensor([prompt + ending[:-1]])).logits[0, -len(ending) :]
    return round(logits.log_softmax(-1)[range(len(ending)), ending].sum().item(), 4)


rows = []
for system, text, cap in ASKED:
    messages = [{"role": "system", "content": system}] if system else []
    messages.append({"role": "user", "content": text})
    prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    said = model.generate(torch.tensor([prompt]), max_new_tokens=cap, do_sample=False)[0].tolist()
    reply = {
        "prompt_tokens": len(prompt),
        "answer": tokenizer.decode(said[len(prompt) :], skip_special_tokens=True),
        "truncated": said[-1] != tokenizer.eos_token_id,
        "choice_logprobs": {label: logprob(prompt, label) for label in ("Yes", "No")},
    }
    rows.append({"system": system, "text": text, "max_tokens": cap, **reply})
recorded = {"model": MODEL, "transformers": transformers.__version__, "replies": rows}
Path(__file__).with_name("smollm2_replies.json").write_text(json.dumps(recorded, indent=1) + "\n")
