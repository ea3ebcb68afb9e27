"""Writes references.json: the tokens and scores that transformers gives for the pairs below.

`score` is that of the published model, and `adapted` that with ksr's adapter.

Run it in an environment of its own, after `pip install ".[train]"`. It downloads the model.

    PYTHONPATH=. python tests/reranker/make_references.py
"""

import copy
import json
from pathlib import Path

import numpy as np
import torch
import transformers

from ksr.reranker import adapter_file
from ksr.reranker.manifest import NAME, REVISION

TIE = "Ties. If several players have the most points, the one with more coins left wins."
GLEICHSTAND = "Gleichstand. Haben mehrere die meisten Punkte, gewinnt, wer mehr Münzen übrig hat."
HAND = "Hand limit. At the end of your turn, discard down to seven cards."
HANDLIMIT = "Handlimit. Wirf am Ende deines Zuges so viele Karten ab, dass dir höchstens sieben bleiben."
VOYAGE = " ".join(f"On day {day}, the ship sails {day % 4 + 1} spaces and the crew eats a fish." for day in range(40))

PAIRS = {
    "english": ("who wins a tie?", TIE),
    "english, beside the point": ("who wins a tie?", HAND),
    "german": ("Wie viele Karten darf ich behalten?", HANDLIMIT),
    "german, beside the point": ("Wie viele Karten darf ich behalten?", GLEICHSTAND),
    "german question, english rule": ("Wer gewinnt bei Gleichstand?", TIE),
    "english question, german rule": ("how many cards can I keep", HANDLIMIT),
    "hurried": ("wieviel krten auf der hnd??", HAND),
    "truncated passage": ("how far does the ship sail?", VOYAGE),
    "truncated question": (VOYAGE, HAND),
    "both truncated": (VOYAGE, VOYAGE),
    "unknown characters": ("what does 𓀀 mean?", "Symbols. 𓀀𓀁 is a worker, \ue000 a coin and 🎲 a roll."),
    "other scripts": ("Кто побеждает при ничьей?", "引き分け. 同点の場合、コインが多い方が勝ちます。"),
    "typography": ("Gro\u0308ße  des\tFelds?", "Größe.\n- Das „Feld“ misst 3\u00a0×\u00a04 – ﬁx, ½ zählt nicht …"),
    "empty passage": ("who starts?", ""),
    "empty question": ("", TIE),
}

tokenizer = transformers.AutoTokenizer.from_pretrained(NAME, revision=REVISION)
model = transformers.AutoModelForSequenceClassification.from_pretrained(NAME, revision=REVISION).eval()
adapted, thin = copy.deepcopy(model), np.load(adapter_file())
for name in {key.rpartition(".")[0] for key in thin}:
    up, down = (torch.from_numpy(thin[f"{name}.{part}"]).float() for part in ("up", "down"))
    adapted.get_parameter(name).data += up @ down
lines = []
for name, (question, passage) in PAIRS.items():
    inputs = tokenizer([question], [passage], truncation=True, max_length=320, return_tensors="pt")
    with torch.no_grad():
        scores = {key: round(each(**inputs).logits.item(), 5) for key, each in (("score", model), ("adapted", adapted))}
    tokens = inputs["input_ids"][0].tolist()
    reference = {"name": name, "question": question, "passage": passage, **scores, "tokens": tokens}
    lines.append(json.dumps(reference, ensure_ascii=False))
Path(__file__).with_name("references.json").write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
