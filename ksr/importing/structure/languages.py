"""The language of a text, and the parts of one that has several."""

import re
from collections import Counter
from itertools import groupby

from ksr.importing.document import Block
from ksr.importing.vocabulary import COMMON
from ksr.phrases import LANGUAGES, Lang, preferred_language
from ksr.sentences import ends_sentence

_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile("[\u0370-\u1dff\u3040-\u9fff\uac00-\ud7af]")
_SPOKEN_IN = {word: [name for name in COMMON if word in COMMON[name]] for words in COMMON.values() for word in words}
_SHORTEST_PART = 400
"""Characters. Anything shorter is a quotation or a card's name."""


def language_of(text: str, margin: int = 3) -> str | None:
    """A key of COMMON, or `other` for another script, if that language leads by the margin."""
    if len(_NOT_LATIN.findall(text)) > len(text) / 3:
        return "other"
    counts = Counter(name for word in _WORD.findall(text.lower()) for name in _SPOKEN_IN.get(word, ()))
    counts["de"] += min(len(re.findall("[äöüß]", text)), 2)
    (best, most), (_, second), *_ = [*counts.most_common(2), ("", 0)]
    return best if most - second >= margin else None


def parts_by_language(blocks: list[Block]) -> dict[str | None, list[Block]]:
    """All blocks, by their language. The key is None if the text gives no sign of one."""
    clear = [(index, name) for index, block in enumerate(blocks) if (name := language_of(block.text))]
    runs = []
    for name, members in groupby(clear, key=lambda pair: pair[1]):
        indexes = [index for index, _ in members]
        if sum(len(blocks[index].text) for index in indexes) >= _SHORTEST_PART:
            runs.append((name, indexes[0], indexes[-1]))
    if len({name for name, _, _ in runs}) < 2:
        return {language_of(" ".join(block.text for block in blocks), margin=1): blocks}
    parts: dict[str | None, list[Block]] = {}
    start = 0
    for (name, _, last), following in zip(runs, [*runs[1:], None], strict=True):
        end = _border(blocks, name, last, following[1]) if following else len(blocks)
        parts.setdefault(name, []).extend(blocks[start:end])
        start = end
    return parts


def main_language(parts: dict[str | None, list[Block]]) -> Lang:
    """German or English, whichever has far more text; of two translations, the user's."""
    sizes = {lang: sum(len(block.text) for block in parts.get(lang, ())) for lang in LANGUAGES}
    preferred = preferred_language()
    return preferred if sizes[preferred] >= max(sizes.values()) / 2 else max(sizes, key=lambda lang: sizes[lang])


def _border(blocks: list[Block], name: str, last: int, first: int) -> int:
    """Where one language ends, among the unclear blocks between its last clear one and the next language's first."""
    border = last + 1
    for index in range(last + 1, first):
        block = blocks[index]
        found = language_of(block.text, margin=1)
        if found == name or (found is None and index == border and (block.marker or ends_sentence(block.text))):
            border = index + 1
    return border
