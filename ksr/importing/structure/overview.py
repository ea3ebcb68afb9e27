"""What a book says about its game as a whole: the aim, and the players and time that it takes."""

import re
from collections.abc import Iterator

from ksr.importing.document import Block
from ksr.importing.structure.course import BookCourse
from ksr.importing.structure.sections import Section
from ksr.importing.structure.signs import NO_PLAY, TURN_BEGINS, WINS
from ksr.importing.structure.steps import FoundStep, steps_in
from ksr.sentences import ends_sentence, sentences

_HEADINGS = (
    re.compile(r"(?i)\b(?:object|objective|goal|aim|ziel)\b(?! (?:card|tile|token))|spielziel|how to win"),
    re.compile(
        r"(?i)\bidea\b|idee\b|overview|introduction|about the game|über(?:blick|sicht)|ein(?:leit|führ)ung|worum"
    ),
)
_AIM = re.compile(
    rf"{WINS.pattern}|\b(?:goal|aim|object|objective) (?:of the game )?is\b|\bziel\b|\bcompete|\bhop(?:e|ing) to|"
    r"\btry(?:ing)? to|versuch"
)
_IS_WHOLE = re.compile(
    r"(?i)\b(?:most|highest|higher|fewest|least|lowest|richest|first|last|you|is won|meisten?|höchsten?|wenigsten|"
    r"zuerst|ihr)\b"
)
"""Finds a way to win that holds for everyone, and needs no sentence before it."""
_IF = re.compile(r"(?i)(?:if|in (?:the )?(?:case|event)|in a tie|bei gleichstand|falls)\b")
_LONGEST_AIM = 420

_RANGE = r"(\d{1,3})(?: ?(?:[-–—]|to|bis) ?(\d{1,3}))?"
_PLAYERS = re.compile(
    rf"(?i)(?:(?<!the )(?<!das )(?:game|spiel) |^)(?:for|für) {_RANGE} (?:players|spieler|personen)\b(?!:)|"
    rf"^{_RANGE} (?:players|spieler|personen)(?:$| *[•·|,])|\b(?:players|spieler(?:zahl)?): {_RANGE}\b(?!\+)"
)
_MINUTES = re.compile(rf"(?i)(?<![\d.,:+-]){_RANGE} ?min(?:s|utes|uten)?\b(?!\.? ?(?:per|pro|je|each|/|a player))")
_AGE = re.compile(r"(?i)\bages?\b|\balter\b|\d jahren|\d\+|play(?:ing)? time|dauer\b|spielzeit")
_AGE_OR_TIME = re.compile(rf"{_AGE.pattern}|\d ?min")
_ANY_COUNT = re.compile(
    r"(?i)(?<![\d.,])(\d{1,2})[- ](?:players?|spielern?|personen)\b(?! [a-z]*(?:board|card|mat|aid|token))"
)
_ALONE = re.compile(r"(?i)\bsolo|solitaire|(?:play\w*|practis\w*) alone|single[- ]player|\ballein\b")
_OPENING_BLOCKS = 30


def overview_of(course: BookCourse) -> Block | None:
    """A block of the passage that best explains the game."""
    section, aim = _overview(course), aim_of(course)
    lines = section.lines if section else []
    return (
        aim.block
        if aim and aim.block in lines
        else next((b for b in lines if ends_sentence(b.text)), next(iter(lines), None))
    )


def _overview(course: BookCourse) -> Section | None:
    sections = [section for section in (*course.opening, *course.play) if len(section.text) > 40]
    named = [
        s for form in _HEADINGS for s in sections if s.is_named(form) and (s in course.opening or form is _HEADINGS[0])
    ]
    first = [s for s in [s for s in course.opening if not s.is_named(NO_PLAY)][:3] if len(s.text) > 100]
    stating = [s for s in (*named, *first) if (_AIM if s in named or s.is_marked else WINS).search(s.text)]
    is_introduced = any(not section.chapter.parent for section in first)
    turn = [s for s in course.play[:1] if (s.has_own_heading or not is_introduced) and TURN_BEGINS.search(s.text)]
    return next((section for section in (*stating, *named, *turn) if section.lines), None)


def aim_of(course: BookCourse) -> FoundStep | None:
    """What the overview says of the aim, and of how to win; the latter from the end if only that says it."""
    overview = _overview(course)
    steps = steps_in(overview.lines, whole=True) if overview and overview not in course.play[:1] else []
    is_aim = overview and overview.is_named(_HEADINGS[0])
    said = [FoundStep(text, step.block) for step in steps for text in sentences(step.text)]
    stated = [at for at, step in enumerate(said) if _AIM.search(step.text)]
    if not stated and not (said and is_aim):
        ending = (step for section in course.end for step in steps_in(section.lines, whole=True))
        winning = [FoundStep(text, s.block) for s in ending for text in sentences(s.text) if WINS.search(text)]
        return next((step for step in winning[:2] if _IS_WHOLE.search(step.text) and not _IF.match(step.text)), None)
    # The sentence that says it comes first, then the one that leads up to it, the opening one, and those that go on.
    key = next((at for at in stated if WINS.search(said[at].text)), stated[0] if stated else 0)
    is_short = sum(len(step.text) for step in said[: key + 1]) < _LONGEST_AIM
    chosen = {key}
    for at in (
        *range(key * is_short),
        max(key - 1, 0),
        int(len(said[0].text) < 20 and key > 0),
        *range(key + 1, len(said)),
    ):
        if sum(len(said[each].text) for each in {*chosen, at}) > _LONGEST_AIM or (
            at > key and not is_aim and at not in stated
        ):
            break
        chosen.add(at)
    return FoundStep(" ".join(said[at].text for at in sorted(chosen)), said[key].block)


def box_facts(blocks: list[Block]) -> Iterator[tuple[str, int, int]]:
    """`players` and `minutes`, each with its least and most, if they stand as on a box and nothing contradicts them."""
    opening = [b.text for at, b in enumerate(blocks[:2000]) if (b.first <= 2 if b.areas else at < _OPENING_BLOCKS)]
    around = [" ".join(opening[max(at - 2, 0) : at + 3]) for at in range(len(opening))]
    stated = [(text, near) for text, near in zip(opening, around, strict=True) if len(text) < 400]
    players = {
        _span(found)
        for text, near in stated
        for found in _PLAYERS.finditer(text)
        if re.match("(?i)game|spiel ", found[0]) or _AGE_OR_TIME.search(near)
    }
    whole = " ".join(block.text for block in blocks[:5000])
    named = {int(count) for count in _ANY_COUNT.findall(whole) if int(count) > 1} | (
        {1} if _ALONE.search(whole) else set()
    )
    for fewest, most in players if len(players) == 1 else ():
        if 0 < fewest <= most < 30 and all(fewest <= count <= most for count in named):
            yield "players", fewest, most
    minutes = {
        _span(f) for text, near in stated for f in _MINUTES.finditer(text) if _AGE.search(near) or _PLAYERS.search(text)
    }
    yield from (("minutes", least, most) for least, most in minutes if len(minutes) == 1 and 5 <= least <= most)


def _span(found: re.Match[str]) -> tuple[int, int]:
    numbers = [int(number) for number in found.groups() if number]
    return numbers[0], numbers[-1]
