"""The request to pick, among a question's candidates, the rule and the sentence that settle it."""

import re
from collections.abc import Sequence
from functools import partial

from ksr.assistant import Assistant
from ksr.assistant.command import AssistantError
from ksr.assistant.passages import ONLY_MATERIAL, SENTENCE_LIMIT, Extract, fields, quotes
from ksr.games.entries import Entry
from ksr.messages import assistant as msg
from ksr.search.reading import Pick, Reader

_REQUEST = """\
A player has a question about the board game "{title}". Below are passages from its rules, with a number before each \
sentence. Point at the sentence that answers the question. The player will be shown that passage with that sentence \
marked, and nothing that you write.

Question: {question}

{passages}

Question: {question}

Go by the passages alone, not by what you remember of the game. The question may use other words or another language \
than the book. Prefer the passage that states the rule itself to an example, a summary or a passing mention. Prefer \
the general rule to one for a special card, variant or case, unless the question is about that. A house rule or \
erratum goes before the book. {only_material}

Reply with one line in one of these three forms, where P.S is a sentence's number, or P.S-T for a few in a row:
- "settled: P.S" if a player who reads that sentence in its passage knows the answer, be it yes or no, said outright \
or following plainly from it.
- "closest: P.S" if that sentence helps most, but leaves real doubt or answers only a part.
- "settled: none" if the passages do not deal with what is asked.
"""


def reader(assistant: Assistant) -> Reader:
    return partial(_read, assistant)


def _read(assistant: Assistant, question: str, candidates: Sequence[Entry]) -> Pick:
    passages = {str(n): Extract(str(n), each.rule, _heading(each), each.text) for n, each in enumerate(candidates, 1)}
    request = _REQUEST.format(
        title=candidates[0].game_title,
        question=" ".join(question.split()),
        passages="\n\n".join(passage.numbered() for passage in passages.values()),
        only_material=ONLY_MATERIAL,
    )
    reply = assistant(request)
    lines = [(key, value) for key, value in fields(reply.replace('"', "")) if key in ("settled", "closest", "none")]
    # A reply that takes one thing back for another has settled nothing.
    readings = {reading for key, value in lines if (reading := _reading(key, value, passages))}
    if len({reading.choice for reading in readings}) != 1:
        raise AssistantError(msg.UNUSABLE_REPLY if reply.strip() else msg.EMPTY_REPLY)
    return min(readings, key=lambda reading: (reading.sure, reading.sentence))


def _reading(key: str, value: str, passages: dict[str, Extract]) -> Pick | None:
    if re.fullmatch(r"none(?: ?[-–—.,;:(]\D*)?", value.lower() or key):
        return Pick(None)
    if not (quote := next(iter(quotes(value, passages)), None)):
        return None
    start = quote.sentences[0][0]
    end = max(end for _, end in quote.sentences if end - start <= SENTENCE_LIMIT)
    return Pick(int(quote.passage.label) - 1, quote.passage.text[start:end], sure=key == "settled")


def _heading(entry: Entry) -> str:
    return f"{entry.title} ({entry.origin.kind}: {entry.origin.title})" if entry.origin else entry.title
