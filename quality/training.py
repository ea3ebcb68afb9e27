"""Training the model's adapter on the questions about books. It needs the extra `train`."""

import random
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import peft
import torch
import transformers

from ksr.reranker.cross_encoder import DOWN, MOST_TOKENS, UP
from ksr.reranker.manifest import NAME, REVISION
from ksr.search.reranking import passage_of
from ksr.search.weights import Weights
from quality.trials import Trial

_RANK = 4
_EPOCHS = 2
_RATE, _WARM_UP = 7e-4, 0.06
_QUESTIONS_PER_STEP = 4
_RIVALS = 3
"""The wrong rules that are set against a right one."""
_SOFTNESS = 0.6
"""The scores are scaled by this, because the model is surer than it has reason to be."""
_ALONE = 0.3
"""What it counts that a right rule scores above zero and a wrong one below, beside their order."""


def train(trials: Sequence[Trial], weights: Weights, file: Path) -> None:
    chance = random.Random(0)
    torch.manual_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(NAME, revision=REVISION)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(NAME, revision=REVISION, dtype="bfloat16")
    config = peft.LoraConfig(r=_RANK, lora_alpha=_RANK, target_modules=r".*encoder\..*\.(query|key|value|dense)")
    model = peft.get_peft_model(model, config).eval()  # Without dropout.
    learning = [parameter for parameter in model.parameters() if parameter.requires_grad]
    # With few different lengths, PyTorch can use its compiled kernels again.
    encode = partial(
        tokenizer, truncation=True, max_length=MOST_TOKENS, padding=True, pad_to_multiple_of=32, return_tensors="pt"
    )
    usable = [trial for trial in trials if trial.right and _rivals(trial, weights)]
    order = [trial for _ in range(_EPOCHS) for trial in chance.sample(usable, len(usable))]
    steps = len(order) // _QUESTIONS_PER_STEP
    optimiser = torch.optim.AdamW(learning, lr=_RATE)
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, int(_WARM_UP * steps), steps)
    for number, trial in enumerate(order, 1):
        pairs = (encode(trial.labelled.question, passage) for passage in _passages(trial, weights, chance))
        scores = torch.cat([model(**pair).logits[0] for pair in pairs])
        _loss(scores.float() * _SOFTNESS).backward()
        if number % _QUESTIONS_PER_STEP == 0:
            torch.nn.utils.clip_grad_norm_(learning, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            print(f"{number} of {len(order)}", end="\r", flush=True)
    thin: dict[str, Any] = {}
    for name, layer in model.get_base_model().named_modules():
        if isinstance(layer, peft.tuners.lora.LoraLayer):
            for ending, part in ((DOWN, layer.lora_A), (UP, layer.lora_B)):
                thin[f"{name}.weight{ending}"] = part["default"].weight.detach().half().numpy()
    np.savez(file, **thin)


def _rivals(trial: Trial, weights: Weights) -> list[int]:
    return [rule for rule, _ in trial.inquiry.shortlist(weights).candidates if rule not in trial.right]


def _passages(trial: Trial, weights: Weights, chance: random.Random) -> list[str]:
    """A right rule, and then wrong ones. The higher the words rank one, the likelier it is drawn."""
    drawn = sorted(enumerate(_rivals(trial, weights)), key=lambda rival: chance.expovariate(1) * (2 + rival[0]))
    rules = [chance.choice(sorted(trial.right)), *(rule for _, rule in drawn[:_RIVALS])]
    return [passage_of(trial.inquiry.index.entry(rule, "en")) for rule in rules]


def _loss(scores: Any) -> Any:
    softplus = torch.nn.functional.softplus
    return -scores.log_softmax(0)[0] + _ALONE * (softplus(-scores[0]) + softplus(scores[1:]).mean())
