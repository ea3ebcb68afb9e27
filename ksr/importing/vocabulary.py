"""The words that rulebooks share, whatever the game."""

import re

from ksr.games.phase_model import Stage


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


COMMON = {
    "de": _words(
        "der die das den dem des ein eine einen einem einer eines und oder nicht ist sind wird werden mit auf für "
        "von zu zum zur im aus bei nach wenn wer darf muss kann jeder jede jedes sich auch nur noch du ihr er sie "
        "man dann hat wie vom alle sein seine seinen dein deine deinen erhält spieler"
    ),
    "en": _words(
        "the and of to is are you your with for on each may must can not if that this it from at be or by when then "
        "they their his her has have one all any which into player players"
    ),
    "fr": _words("le la les des du un une et est sont dans pour sur avec qui que vous il au aux ne pas ce joueur de"),
    "es": _words("el la los las un una y es en para con que del por se su al cada si no jugador de"),
    "it": _words("il lo la gli le un una e è di per con che del della si non ogni sono nel giocatore"),
    "nl": _words("de het een en van is zijn op met voor niet je dat die als aan wordt elke naar speler"),
}
"""Frequent words, by which a language is known."""

OPEN_ENDED = _words(
    "der die das den dem des eine einen einem einer eines und oder für von zum zur im am vom beim bzw je pro in "
    "dass deine deinen deinem deiner seine seinen seinem seiner "
    "the a an and or of to with for from your their his its by as into onto than"
)
"""Words with which a sentence hardly ends."""

PLAIN = (
    COMMON["de"]
    | COMMON["en"]
    | OPEN_ENDED
    | _words(
        "spielers spielern spiel spiels anzahl beispiel ende art danach dazu dabei diese dieser dieses deines aber "
        "also after again always another back been before being both cannot could does down during either even "
        "every example first following game here however just least many more most much next number once only other "
        "over same should some such take takes than them there these those thus until used using were what where "
        "whether while will would without about already between further instead itself place placed simply still"
    )
)
"""Words that say nothing about a rule's topic."""

_SETUP = (
    r"(?:spiel)?(?:aufbau|vorbereitung(?:en)?)|vor dem (?:ersten )?spiel|"
    r"(?:game |player |board )?set[- ]?up|setting up|preparations?|preparing the game|getting started"
)
_END = (
    r"spielende|ende de[sr] (?:spiels|partie)|(?:schluss|end)wertung|"
    r"(?:end of|ending) (?:the )?game|game end|end ?game|(?:final|end) scoring"
)
_COURSE = (
    r"(?:spiel|runden|zug)?(?:ablauf|verlauf)|spielzug|so wird gespielt|how to play|game ?play|playing the game|"
    r"(?:sequence|course|order|flow) of (?:play|the game|a round|a turn)|(?:on )?(?:your|a|the) (?:turn|round)|"
    r"(?:round|turn|game) (?:structure|sequence|overview|summary|flow)|(?:playing|taking) a (?:round|turn)"
)
_OTHER = (
    r"(?:spiel)?(?:material|inhalt|idee|ziel)|ziel des spiels|einleitung|einführung|über(?:blick|sicht)|allgemeines|"
    r"siegbedingung(?:en)?|winning(?: the game)?|"
    r"varianten?|sonderregeln|impressum|glossar|anhang|(?:game )?(?:components|contents|idea)|introduction|overview|"
    r"(?:object|objective|goal|aim)(?: of the game)?|variants?|credits|glossary|appendix|faq"
)
_TAIL = r"(?:$|:| (?:und|and|&|einer|eines|des|der|of|for) )"
CHAPTER = re.compile(rf"(?:{_SETUP}|{_END}|{_COURSE}|{_OTHER}){_TAIL}", re.IGNORECASE)
"""Matches a heading that names one of the usual chapters."""
COURSE = re.compile(rf"\b(?:{_COURSE})\b", re.IGNORECASE)
GENERAL = re.compile(r"allgemeine regeln|grundregeln|general rules", re.IGNORECASE)
PHASE = re.compile(r"phasen?\b|\bphases\b|^(?:schritt|step) \d", re.IGNORECASE)
TURN = re.compile(r"\b(?:(?:spiel)?runden?(?:ende)?|zug|zuges|rounds?|turns?)\b", re.IGNORECASE)
NUMBERING = re.compile(
    r"(?:(?:phase|schritt|step|kapitel|chapter|teil|part|§) ?)?"
    r"(?P<number>\d{1,3}(?:\.\d{1,3}){0,3}|(?-i:[IVX]{1,5})(?=[.):]| [-–]))[.):]?(?: [-–—])?(?: |$)"
    r"(?!(?:und|oder|bis|and|or|to) \d)",
    re.IGNORECASE,
)
STEP = re.compile(r"(?:phase|schritt|step) [0-9]{1,2} ?[-–—:.)] \S", re.IGNORECASE)
QUESTION = re.compile(r"(?:Q|F|Frage|Question) ?[0-9]{0,3}[:.] .{5,300}\?")
CONTENTS = re.compile(r"(?:inhalt|inhaltsverzeichnis|inhaltsübersicht|(?:table of )?contents|toc):?", re.IGNORECASE)
ASIDE = re.compile(
    r"(?:wichtig|achtung|hinweise?|beispiele?|aber|ausnahmen?|tipp|anmerkung|merke|oder|patt|gleichstand|kosten|"
    r"important|attention|notes?|examples?|but|exceptions?|tip|hint|remember|reminder|or|ties?|costs?)(?: \S+)?",
    re.IGNORECASE,
)
"""Matches a lead-in that adds to the text before it instead of opening a topic."""
IMPRINT = re.compile(
    r"©|\bcopyright\b|rights reserved|rechte vorbehalten|\b(?:autor|author)(?:in|en|s)?: \w|^.{0,60}\bwww\.\S+$",
    re.IGNORECASE,
)
RULEBOOK = re.compile(
    r"\b(?:(?:kurz)?(?:spiel)?(?:regeln?|anleitung)|regel(?:heft|werk|übersicht)|instructions|manual|readme|"
    r"(?:official |game |quick )?rule ?(?:book|s)(?: of play| summary)?)\b(?: (?:für|von|zu|for|of|to)\b)?",
    re.IGNORECASE,
)

_STAGES: dict[Stage, re.Pattern[str]] = {
    "setup": re.compile(rf"(?:{_SETUP})\b(?![- ]?phase| (?:für die|der|for the) (?:nächst|next))", re.IGNORECASE),
    "end": re.compile(rf"(?:{_END})\b", re.IGNORECASE),
}


def unnumbered(heading: str) -> str:
    numbering = NUMBERING.match(heading)
    return (heading[numbering.end() :] if numbering else heading) or heading


def stage_of(heading: str) -> Stage | None:
    """Whether the heading announces the set-up or the end of the game."""
    return next((stage for stage, pattern in _STAGES.items() if pattern.match(unnumbered(heading))), None)


def letters(text: str) -> str:
    """What two texts share if they differ only in case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", text.casefold())
