"""The words that rulebooks share, whatever the game."""

import re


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

_SETUP = (
    r"(?:spiel)?(?:aufbau|vorbereitung(?:en)?)|vor dem (?:ersten )?spiel|"
    r"(?:game |player |board )?set[- ]?up|setting up(?: the game)?|preparations?|preparing the game|getting started"
)
_END = (
    r"spielende|ende de[sr] (?:spiels|partie)|(?:schluss|end)wertung|"
    r"(?:the )?(?:end of|ending) (?:the )?game|game end|end ?game|(?:final|end) scoring"
)
_COURSE = (
    r"(?:spiel|runden|zug)?(?:ablauf|verlauf)|spielzug|so wird gespielt|how to play|game ?play|playing the game|"
    r"(?:sequence|course|order|flow) of (?:play|the game|a round|a turn)|^(?:on )?(?:your|a|the) (?:turn|round)|"
    r"(?:round|turn) (?:structure|sequence|overview|summary|flow|order)|(?:playing|taking) a (?:round|turn)|"
    r"(?:the |a )?(?:game|player(?:'s|’s)?) (?:turns?|rounds?|structure|sequence|flow|phases)"
)
_OTHER = (
    r"(?:spiel)?(?:material|inhalt|idee|ziel)|ziel des spiels|einleitung|einführung|über(?:blick|sicht)|allgemeines|"
    r"siegbedingung(?:en)?|winning(?: the game)?|"
    r"varianten?|sonderregeln|impressum|glossar|anhang|(?:game )?(?:components|contents|idea)|"
    r"idea of the game|how to win|introduction|overview|"
    r"(?:object|objective|goal|aim)(?: of the game)?|variants?|credits|glossary|appendix|faq"
)
_TAIL = r"(?:$|:| (?:und|and|&|einer|eines|des|der|of|for) )"
CHAPTER = re.compile(rf"(?:{_SETUP}|{_END}|{_COURSE}|{_OTHER}){_TAIL}", re.IGNORECASE)
"""Matches a heading that names one of the usual chapters."""
COURSE = re.compile(rf"\b(?:{_COURSE})\b", re.IGNORECASE)

PHASE = re.compile(r"phasen?\b|\bphases\b|^(?:schritt|step) \d", re.IGNORECASE)
NUMBERING = re.compile(
    r"(?:(?:phase|schritt|step|§|(kapitel|chapter|teil|part|article|artikel|section|abschnitt|appendix|anhang)) ?)?"
    r"(?P<number>\d{1,3}(?:\.\d{1,3}){0,3}|(?:(?-i:[IVX]{1,5})|(?(1)(?:[a-z]|one|two|three|four|five|six|seven|eight|"
    r"nine|ten)|$.))(?=[.):]| [-–]))[.):]?(?: [-–—])?(?: |$)"
    r"(?!(?:und|oder|bis|and|or|to) \d)",
    re.IGNORECASE,
)
RULE_NUMBER = re.compile(r"(?:\d{1,3}|[A-Z])(?:\.\d{1,3}){1,3}[a-z]?\.?(?: +(?=[A-ZÄÖÜ‘“„\"])|$)")
"""Opens a rule in a book that numbers them all."""
STEP = re.compile(r"(?:phase|schritt|step) [0-9]{1,2} ?[-–—:.)] \S", re.IGNORECASE)
QUESTION = re.compile(r"(?:Q|F|Frage|Question) ?[0-9]{0,3} ?[:.)] (?=.*\?)|(?:Q|Frage|Question) ?[0-9]{0,3}: ")
ANSWER = re.compile(r"(?:^|(?<=[?.!)]) )(?:A|Antwort|Answer) ?[0-9]{0,3}(?: ?:|(?<![^A]A)[.)]) ")
AMENDMENTS = re.compile(
    r"\b(?:errat(?:a|um)|corrections|clarifications|house[ _-]?rules|hausregeln|korrekturen|klarstellungen)",
    re.IGNORECASE,
)
"""Finds the name of a list in which each entry is a rule of its own."""
SETUP = re.compile(rf"\b(?:{_SETUP})\b(?![- ]?phase)", re.IGNORECASE)
VARIANT = re.compile(
    r"varia[nt]|\bsolo|expansion(?! (?:card|tile|phase|action))|erweiterung\b|\bpack$|advanced|fortgeschr|zu zweit|"
    r"(?<![-–])(?<! to )(?<! bis )(?:\d|two|zwei)[- ](?:player|spieler|person)|scenario|szenario",
    re.IGNORECASE,
)
SIDE_ISSUE = re.compile(rf"(?i){VARIANT.pattern}|e[xs]ample|beispiel|(?:next|subsequent) game|errata|faq")
"""Finds a heading whose set-up or phases are not those of the ordinary game."""
CONTENTS = re.compile(r"(?:inhalt|inhaltsverzeichnis|inhaltsübersicht|(?:table of )?contents|toc):?", re.IGNORECASE)
ASIDE = re.compile(
    r"(?:wichtig|achtung|hinweise?|beispiele?|aber|ausnahmen?|tipp|anmerkung|merke|oder|patt|gleichstand|kosten|"
    r"beachte|important|attention|notes?|examples?|but|exceptions?|(?:\w+ )?tip|hint|remember|reminder|or|ties?|"
    r"nb|costs?|for example|for instance|zum beispiel|diagramm?|figure|abbildung)(?: \S+)?",
    re.IGNORECASE,
)
"""Matches a lead-in that adds to the text before it instead of opening a topic."""
IMPRINT = re.compile(
    r"^©|(?:©|\(c\)|\bcopyright\b).{0,40}\b(?:19|20)\d\d|rights reserved|rechte vorbehalten|\btrademarks? of|"
    r"(?<!the )\b(?:autor|author|illustrat|(?:game|graphic) design|designer|editor|redaktion|grafik|translat|übersetz|"
    r"playtest|photo|foto)\w{0,6} ?(?:: ?(?:$|(?-i:[A-Z]\S* ?(?:[A-Z&,]|$)))| by (?-i:[A-Z]))|"
    r"^.{0,80}(?:\bwww\.|https?://|\w@\w|\w\.(?:com|de)/)\S+$|^version [\d.]+$|"
    r"\b(?:made|printed) in (?-i:[A-Z])|\b(?:GmbH|Inc|LLC|Ltd)\b|choking hazard|erstickungsgefahr|qualitätsprodukt|"
    r"^(?:a game by|ein spiel von) ",
    re.IGNORECASE,
)
CREDITS = re.compile(
    r"(?:game )?credits|impressum|imprint|acknowledge?ments|danksagung|mitwirkende|about the (?:author|designer)s?|"
    r"(?:\w+ ){0,2}(?:thanks|thank you|dank)(?: (?:to|an) .*)?|(?:\w+ ){0,2}(?:backers|play ?testers|testspieler)|"
    r"(?:more|other) (?:great )?games(?: (?:from|by) .*)?|(?:also|now) available.*|you m\w+ also (?:like|enjoy).*",
    re.IGNORECASE,
)
BY_LINE = re.compile(r"(?i:(?:(?:an? |ein )?(?:game|spiel|designed|created) )?(?:by|von)) [A-ZÄÖÜ]\S* [A-ZÄÖÜ]")
RULEBOOK = re.compile(
    r"\b(?:(?:kurz)?(?:spiel)?(?:regeln?|anleitung)|regel(?:heft|werk|übersicht)|instructions|manual|readme|ksr|"
    r"(?:official |game ?|quick )?(?<!house )rule ?(?:book|s)(?: of play| summary)?)\b(?: (?:für|von|zu|for|of|to)\b)?",
    re.IGNORECASE,
)
LEADERS = re.compile(r"(?:(?:[.\ufffd■·] ?){4}|…{2}|_{4}) *(?:S\. |p\. )?\d{1,3}$")
"""Finds the dots that lead to a page number in a table of contents."""
PAGE_NUMBER = re.compile(
    r"[-–—=\[( ]*(?:seite|page) \d{1,3}(?: ?(?:von|of|/) ?\d{1,3})?[-–—=\]) ]*|[-–—] ?\d{1,3} ?[-–—]", re.IGNORECASE
)


def unnumbered(heading: str) -> str:
    numbering = NUMBERING.match(heading)
    return (heading[numbering.end() :] if numbering else heading) or heading


def is_title_case(text: str) -> bool:
    """Several words, which all have a capital unless they are as small as `of`."""
    words = re.findall(r"[^\W\d][\w'’]*", text)
    return len(words) > 1 and all(word[0].isupper() or word in COMMON["en"] | OPEN_ENDED for word in words)


def is_open(text: str) -> bool:
    """Whether the text plainly breaks off within a sentence."""
    return text.rpartition(" ")[2] in OPEN_ENDED or text.endswith(("-", ",", "/", "\xad"))


def letters(text: str) -> str:
    """What two texts share if they differ only in case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", text.casefold())
