"""Text as the token ids that the model was trained on.

SentencePiece takes over half a second to load all 250,000 pieces of the vocabulary. It gets only those that occur in
the texts at hand, which splits them in the same way.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sentencepiece import SentencePieceProcessor

from ksr.reranker.manifest import VOCABULARY, check_content, reading

MOST_TOKENS = 320
_START, _END, _UNKNOWN = 0, 2, 3
_LONGEST_PIECE = 16
_WORD_START = "▁"
_PIECE_TAG = 0x0A


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        check_content(folder, VOCABULARY)
        with reading(VOCABULARY):
            self._file = data = (folder / VOCABULARY.name).read_bytes()
        # The file is a protocol buffer: a record for each piece, then the settings. A record is a tag and a length,
        # then a tag, a length and the piece's text, then its score. Each tag and length is one byte here.
        self._numbers: dict[bytes, int] = {}
        self._starts = [start := 0]
        while data[start] == _PIECE_TAG:
            self._numbers[data[start + 4 : start + 4 + data[start + 3]]] = len(self._numbers)
            self._starts.append(start := start + 2 + data[start + 1])
        # The first three are markers. The last has the lowest score, from which that of unknown characters follows.
        self._always = [0, 1, 2, len(self._numbers) - 1]
        self._normaliser = self._processor(self._always)

    def pairs(self, question: str, passages: Sequence[str]) -> list[list[int]]:
        """The question with each passage, as one sequence."""
        first, *seconds = self.ids([question, *passages])
        return [_pair(first, second) for second in seconds]

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        texts = [text.encode(errors="replace").decode() for text in texts]  # Half a surrogate pair is not UTF-8.
        words = {_WORD_START + word for text in texts for word in self._normaliser.normalize(text).split(_WORD_START)}
        numbers = sorted({*self._always, *self._pieces_in(words)})
        processor = self._processor(numbers)
        # XLM-RoBERTa's ids are SentencePiece's plus one, except that of the unknown piece, which is 0 there.
        return [[numbers[piece] + 1 if piece else _UNKNOWN for piece in processor.encode(text)] for text in texts]

    def _pieces_in(self, words: Iterable[str]) -> list[int]:
        parts = {
            word[start:end].encode()
            for word in words
            for start in range(len(word))
            for end in range(start + 1, min(start + _LONGEST_PIECE, len(word)) + 1)
        }
        return [self._numbers[part] for part in parts if part in self._numbers]

    def _processor(self, numbers: Iterable[int]) -> SentencePieceProcessor:
        records = b"".join(self._file[self._starts[number] : self._starts[number + 1]] for number in numbers)
        return SentencePieceProcessor(model_proto=records + self._file[self._starts[-1] :])


def _pair(first: list[int], second: list[int]) -> list[int]:
    """If the sequence would be too long, the longer text loses its end first."""
    room = MOST_TOKENS - 4
    first = first[: max(room - len(second), room // 2)]
    return [_START, *first, _END, _END, *second[: room - len(first)], _END]
