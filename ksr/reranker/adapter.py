"""The adapter: a small correction to the model's weights that makes it better at rulebooks.

For each matrix it holds two thin ones whose product is added (LoRA). `python -m quality train` writes it.
"""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ksr.reranker.weights import Floats

DOWN, UP = ".down", ".up"
"""The endings of the thin matrices' names."""


def adapt(tensors: Mapping[str, Floats], adapter: Path) -> None:
    with np.load(adapter, allow_pickle=False) as thin:
        for name, tensor in tensors.items():
            if name + UP in thin:
                tensor += thin[name + UP].astype(np.float32) @ thin[name + DOWN].astype(np.float32)
