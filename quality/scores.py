"""The model's scores, kept on disk because each takes about a tenth of a second."""

import hashlib
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from ksr.reranker import adapter_file, open_model


class KeptScores:
    def __init__(self, model: Path, file: Path) -> None:
        if not (encoder := open_model(model)):
            raise SystemExit(
                f"No model is installed in {model}. Run `ksr model install`; `ksr paths` names its folder."
            )
        self._encoder = encoder
        self._adapter = hashlib.sha256(adapter_file().read_bytes()).hexdigest()
        file.parent.mkdir(parents=True, exist_ok=True)
        self._kept = sqlite3.connect(file, timeout=60)
        self._kept.execute("CREATE TABLE IF NOT EXISTS scores (pair BLOB PRIMARY KEY, score REAL)")

    def __call__(self, question: str, passages: Sequence[str]) -> list[float]:
        keys = {text: hashlib.sha256(f"{self._adapter} {question}\n{text}".encode()).digest() for text in passages}
        if new := [passage for passage, key in keys.items() if not self._look_up(key)]:
            rows = zip(map(keys.get, new), self._encoder.scores(question, new), strict=True)
            with self._kept:
                self._kept.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?)", rows)
        return [self._look_up(keys[passage])[0][0] for passage in passages]

    def _look_up(self, key: bytes) -> list[tuple[float]]:
        return self._kept.execute("SELECT score FROM scores WHERE pair = ?", (key,)).fetchall()
