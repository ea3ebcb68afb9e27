"""The questions of a FAQ, each of which becomes the heading of its answer."""

import re
from dataclasses import replace

from ksr.importing.document import Block, Role
from ksr.importing.vocabulary import ANSWER, QUESTION

_ASKS = re.compile(r"(.{8,300}?\?[\"”“)]?)(?: [-–—] | |$)(?![^.!?]{1,150}\?)")
_IS_FAQ = re.compile(r"\bfaqs?\b|questions|fragen\b", re.IGNORECASE)


def with_questions(blocks: list[Block], level: int) -> list[Block]:
    """A question without a label or bold type needs company, since prose asks one now and then too."""
    found = {block: parts for block in blocks if block.is_prose and (parts := _question_and_rest(block))}
    is_faq = len(found) > max(len(blocks) / 5, 1) or any(len(b.text) < 50 and _IS_FAQ.search(b.text) for b in blocks)
    is_habit = is_faq or sum(not rest for _, rest in found.values()) >= (6 if blocks[0].areas else 3)
    result: list[Block] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        question, rest = found.get(block, ("", ""))
        is_marked = QUESTION.match(block.text) or block.lead.endswith("?")
        is_answered = rest or (
            following and not following.level and not (following in found and not found[following][1])
        )
        if question and is_answered and (is_marked or (is_faq if rest else is_habit)):
            result.append(replace(block, role=Role.HEADING, text=question, marker="", level=level))
            result += [replace(block, role=Role.PARAGRAPH, text=rest, marker="", lead="")] if rest else []
        elif block.level and (label := QUESTION.match(block.text)):
            result.append(replace(block, text=block.text[label.end() :]))
        elif result and result[-1].level and block.is_prose and (label := _answer_label(block, following)):
            result.append(replace(block, role=Role.PARAGRAPH, text=block.written[label.end() :], marker="", lead=""))
        else:
            result.append(block)
    return result


def _answer_label(block: Block, following: Block | None) -> re.Match[str] | None:
    """`A.` before `B.` counts a list."""
    return None if following and re.match(r"B[.)] ", following.written) else ANSWER.match(block.written)


def _question_and_rest(block: Block) -> tuple[str, str] | None:
    label = QUESTION.match(block.text)
    text = block.text[label.end() :] if label else block.text
    if label and (answer := ANSWER.search(text, 1, 400)):
        return text[: answer.start()], text[answer.end() :]
    if label and len(text) <= 300 and ("?" not in text or text.endswith("?")):
        return text, ""
    asks = _ASKS.match(text) if "?" in text[:310] and not ANSWER.match(text) else None
    return (asks[1], text[asks.end() :]) if asks else None
