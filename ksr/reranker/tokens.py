"""Text as the token ids that the model was trained on."""

from pathlib import Path

from sentencepiece import SentencePieceProcessor

from ksr.reranker.manifest import VOCABULARY, check_content, reading

MOST_TOKENS = 320
_START, _END, _UNKNOWN = 0, 2, 3


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        check_content(folder, VOCABULARY)
        with reading(VOCABULARY):
            self._pieces = SentencePieceProcessor(model_proto=(folder / VOCABULARY.name).read_bytes())

    def pair(self, question: str, passage: str) -> list[int]:
        """Both texts as one sequence. If it would be too long, the longer text loses its end first."""
        first, second = self._ids(question), self._ids(passage)
        room = MOST_TOKENS - 4
        first = first[: max(room - len(second), room // 2)]
        return [_START, *first, _END, _END, *second[: room - len(first)], _END]

    def _ids(self, text: str) -> list[int]:
        # XLM-RoBERTa's ids are SentencePiece's plus one, except that of the unknown piece, which is 0 there.
        return [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text.encode(errors="replace"))]
