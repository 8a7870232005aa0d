"""Writes t5_logits.json beside this file. Run it with a Python that has torch and transformers."""

import json
from pathlib import Path

import torch
import transformers

MODEL = "google/flan-t5-base"
WORDS = ["yes", "Yes", "YES", "no", "No", "NO"]
ASK = 'Based on the paragraph above can we conclude that "{}"? yes or no'
# The long passage reaches past the 128 positions that T5 tells apart.
WALK = " ".join(f"On day {day} we walked {day + 3} miles along the coast." for day in range(1, 16))
QUESTIONS = [
    ("Vet on Tuesday at 4.", ASK.format("The appointment is with a vet.")),
    ("Vet on Tuesday at 4.", ASK.format("The appointment is on Friday.")),
    ("Buy flour, eggs and a birthday candle for Noor.", ASK.format("Noor is baking.")),
    ("Sure! Café Zoë, 8:30 {# {{x}} $5", "Does the text name a place? yes or no"),
    ("", "Is the sky green?"),
    (WALK, ASK.format("They walked by the sea.")),
]

tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
model = transformers.T5ForConditionalGeneration.from_pretrained(MODEL, dtype=torch.float32)
spelled = {word: tokenizer.encode(word, add_special_tokens=False) for word in WORDS}
words = {word: ids[0] for word, ids in spelled.items() if len(ids) == 1}
rows = []
for passage, text in QUESTIONS:
    inputs = tokenizer(f"{passage}\n\n{text}", return_tensors="pt")
    with torch.no_grad():
        logits = model(**inputs, decoder_input_ids=torch.tensor([[0]])).logits[0, 0]
    found = {word: round(logits[token].item(), 5) for word, token in words.items()}
    rows.append({"passage": passage, "text": text, "logits": found})
recorded = {"model": MODEL, "transformers": transformers.__version__, "questions": rows}
Path(__file__).with_name("t5_logits.json").write_text(json.dumps(recorded, indent=1) + "\n")
