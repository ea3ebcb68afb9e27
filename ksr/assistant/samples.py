"""The request for a title, keywords and sample questions for each passage, and the check of its reply."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ksr.assistant.passages import DONE, LANGUAGE_NAMES, ONLY_MATERIAL, Extract, fields
from ksr.phrases import OTHER, Lang
from ksr.pointers import pointed

_PASSAGE_COST = 550
"""What a passage counts towards a request's size besides its text, because the reply grows with their number."""
_LONGEST = {"title": 60, "questions": 250, "words": 40}
_MOST = {"title": 1, "questions": 30, "words": 12}
_KINDS = ("faq", "questions", "situations")
"""They are asked for apart, because that makes the questions more varied, and are kept in one list."""
_KIND_OF_QUESTION = re.compile("|".join(_KINDS))
_LABEL = re.compile(r"\b\d{1,5}[a-z]{2}\b")
_NOT_FOR_A_TITLE = re.compile(r"[^\w ,'’&/()+–-]|www")

_REQUEST = """\
You are writing the search index for the rulebook of the board game "{title}". In the middle of a game, players type \
a question into a search that only matches words, and it must find the one passage that settles the question. They \
have not read the book, so they seldom use its words. Your questions and keywords bridge that gap.

For each of the {count} passages below, write a block like this one, which is about another game:

passage: 0xx
title-{own}: {example[title][0]}
title-{other}: {example[title][1]}
faq-{own}: {example[faq][0]}
questions-{own}: {example[questions][0]}
situations-{own}: {example[situations][0]}
questions-{other}: {example[questions][1]}
words-{own}: {example[words][0]}
words-{other}: {example[words][1]}

- title: 2 to 6 words that tell this passage from its neighbours. It is shown after the book's heading. Name the \
topic; do not state the rule.
- faq-{own}: 5 to 8 questions in {own_name} that players of such a game keep asking in forums and at the table, and \
that THIS passage settles, outright or by plain implication: the basics, the beginner's usual mistakes and the \
disputes, also where the answer is no. Word them as someone would who has never seen the book, with the everyday names \
of things: "can I", "do I have to", "what happens if", "does X count as Y", "how many".
- questions-{own}: 5 to 12 more short ones, as many as the passage is long. Go through it to its end, so that each \
fact, number, limit and exception is asked, and each main one in two ways. Use the book's terms in some, and other \
words in the rest. If it states a general rule, ask about it in general words, and about the usual things it applies to.
- situations-{own}: 3 to 5 more, each as a forum post of about 20 words: what happened at the table, as a beginner \
would describe it, and then the question.
- questions-{other}: the likeliest 4 to 6 of all these, as someone would ask in {other_name}.
- Separate questions by " | ". After each, put in square brackets the number of the sentence that comes closest to \
answering it: [2] for sentence 0xx.2. Write no answers.
- Name the card, piece, action or phase in each question, so that it makes sense alone. If the passage is about one \
special card, variant or case, every question must name that. Leave out what the passage only mentions.
- words-{own}: 3 to 8 words or short phrases that players would use for this and that the passage does NOT contain: \
synonyms, table slang, the usual name of the mechanism.
- words-{other}: 3 to 8 in all, in {other_name}: first the passage's main terms, then everyday words for them.

What players seldom look up (a list of components, an example, a summary of rules that stand elsewhere, a formality) \
gets only 2 to 5 questions, on what only it tells, and no faq or situations. A passage in which not one \
sentence says anything about the rules or the components (story, credits, advertising, table of contents, a bare \
caption, tips on strategy) gets the line "passage:" with its label, and under it only the line "no rule".

{only_material}

{passages}

Now write the {count} blocks, for {labels}, as plain text. After the last one, write the word "{done}" on a line of \
its own.
"""
_EXAMPLE = {
    "title": {"en": "Refilling the market", "de": "Markt auffüllen"},
    "faq": {
        "en": "I bought a card, is the gap filled right away? [1] | What happens if the deck runs out? [2]",
        "de": "Ich habe eine Karte gekauft, wird sofort nachgelegt? [1] | Was passiert, wenn der Stapel leer ist? [2]",
    },
    "questions": {
        "en": "When do new cards come into the market? [1] | Do we reshuffle the discards? [3]",
        "de": "Wann kommen neue Karten in die Auslage? [1] | Mischen wir die Ablage neu? [3]",
    },
    "situations": {
        "en": "Tom took the last face-up card and there is nothing left to flip over, do we play on with fewer? [2]",
        "de": "Tom hat die letzte offene Karte genommen, und zum Aufdecken ist nichts mehr da, geht es so weiter? [2]",
    },
    "words": {
        "en": "replenish, restock, display, empty deck",
        "de": "nachlegen, Auslage, Nachziehstapel, aufgebraucht",
    },
}


def batches(passages: Iterable[Extract], size: int) -> Iterator[list[Extract]]:
    """Runs of passages, each for one request."""
    batch: list[Extract] = []
    for passage in passages:
        if batch and sum(len(each.text) + _PASSAGE_COST for each in (*batch, passage)) > size:
            yield batch
            batch = []
        batch.append(passage)
    if batch:
        yield batch


def request(title: str, lang: Lang, passages: Sequence[Extract]) -> str:
    other = OTHER[lang]
    return _REQUEST.format(
        title=title,
        count=len(passages),
        own=lang,
        other=other,
        own_name=LANGUAGE_NAMES[lang],
        other_name=LANGUAGE_NAMES[other],
        example={key: (texts[lang], texts[other]) for key, texts in _EXAMPLE.items()},
        only_material=ONLY_MATERIAL,
        passages="\n\n".join(passage.numbered() for passage in passages),
        labels=", ".join(passage.label for passage in passages),
        done=DONE,
    )


def checked(reply: str, passages: Mapping[str, Extract], lang: Lang) -> dict[str, dict[str, Any]]:
    """By label, what the layer is to hold of each passage whose block is whole and is about that passage."""
    blocks = {label: block for label, block in _blocks(reply) if label in passages}
    written = {label: _texts(block, passages[label]) for label, block in blocks.items()}
    asked = {
        label: [pointed(each).question for each in texts["questions"].get(lang, ())] for label, texts in written.items()
    }
    counts = Counter(question for questions in asked.values() for question in questions)
    own = {
        label: [each for each in questions if counts[each] <= 2 and not _is_the_examples(each)]
        for label, questions in asked.items()
    }
    astray = {label for label, questions in own.items() if questions and not _is_about(questions, passages[label])}
    # Good questions avoid the book's words, so a few blocks may share none. Many are nonsense or under wrong labels.
    if len(astray) <= len(blocks) / 4 or len(passages) == 1:
        astray.clear()
    found: dict[str, dict[str, Any]] = {}
    for label, texts in written.items():
        if "no-rule" in blocks[label] and lang not in texts["questions"]:
            found[label] = {"no_rule": "yes"}
        elif own[label] and label not in astray:
            # Without one in the book's language, the other would be shown in its place.
            texts["title"] = {key: titles[0] for key, titles in texts["title"].items() if lang in texts["title"]}
            texts["words"] = {key: ", ".join(words) for key, words in texts["words"].items()}
            found[label] = {key: value for key, value in texts.items() if value}
    return found


def _blocks(reply: str) -> Iterator[tuple[str, dict[str, list[str]]]]:
    """Each label with the lines under it, by key. A last block that breaks off before its words is left out."""
    label, last, block = "", "", dict[str, list[str]]()
    for key, value in fields(reply):
        head = _LABEL.search(value[:20].lower()) if key == "passage" or (not key and len(value) < 20) else None
        if head or key == DONE:
            if block:
                yield label, block
            label, last, block = head[0] if head else "", "", {"no-rule": []} if "no rule" in value.lower() else {}
        elif key:
            block.setdefault(last := _KIND_OF_QUESTION.sub("questions", key), []).append(value)
        elif last.startswith("questions") and pointed(value).question.endswith("?"):
            block[last].append(value)
    if "no-rule" in block or {"words-en", "words-de"} <= block.keys():
        yield label, block


def _texts(block: Mapping[str, list[str]], passage: Extract) -> dict[str, dict[Lang, Any]]:
    """The texts of a block that are fit to keep, by kind and language."""
    texts: dict[str, dict[Lang, Any]] = {kind: {} for kind in _LONGEST}
    for kind, separator in (("title", r"\|"), ("questions", r"\|"), ("words", "[,;|]")):
        for lang in LANGUAGE_NAMES:
            parts = (
                part.strip(' "“”„') for line in block.get(f"{kind}-{lang}", ()) for part in re.split(separator, line)
            )
            kept = [part for part in dict.fromkeys(parts) if 1 < len(part) <= _LONGEST[kind] and "\ufffd" not in part]
            if kind == "title":
                kept = [title for title in kept if _is_a_title(title, passage)]
            if kind == "questions":
                count = len(passage.sentences)
                kept = [str(each._replace(sentences=count)) for each in map(pointed, kept) if each.question]
            if kept:
                texts[kind][lang] = kept[: _MOST[kind]]
    return texts


def _is_a_title(title: str, passage: Extract) -> bool:
    """Players read the title, so it may be neither a sentence nor an address, and has no number of its own."""
    numbers = set(re.findall(r"\d+", f"{passage.heading} {passage.text}"))
    return not _NOT_FOR_A_TITLE.search(title) and len(title.split()) <= 8 and numbers >= set(re.findall(r"\d+", title))


def _is_the_examples(question: str) -> bool:
    return any(question in shown for kind in _KINDS for shown in _EXAMPLE[kind].values())


def _is_about(questions: Sequence[str], passage: Extract) -> bool:
    """Whether they share the start of a word with it."""
    texts = (" ".join(questions), f"{passage.heading} {passage.text}")
    asked, said = (set(re.findall(r"\b\w{4}", text.lower())) for text in texts)
    return bool(asked & said)
