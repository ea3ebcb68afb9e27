"""The headings and sentences by which the set-up, the turn and the end of a game are known."""

import re

from ksr.importing import vocabulary
from ksr.importing.document import Block
from ksr.sentences import sentences

ENOUGH = 3
"""The weight of text that makes a set-up without a heading. As much against it ends one."""

SETUP = re.compile(
    rf"(?i){vocabulary.SETUP.pattern}|\bprepar(?:e|ing)\b|get(?:ting)? (?:ready|set)|make ready|^before (?:you|the) "
    r"(?:begin|start|play|game)|starting the game|start of the game|(?:initial|starting) position|arrangement|"
    r"aufstellung|spielbeginn|bevor es losgeht|aufbau\b|vorbereite[nt]|aufgebaut|\bbaut ihr\b.* auf"
)
COURSE = re.compile(
    rf"(?i){vocabulary.COURSE.pattern}|"
    r"^(?:[\d. ]*)(?:the )?(?:play|playing|game|turns?|rounds?|rules of play|game rules)$|"
    r"course of an? |(?:anatomy|structure|overview|phases) of (?:an?|the|your) (?:\w+ )?(?:turn|round)|"
    r"taking (?:your )?turns?|"
    r"let['’]s play|game is played|^[\d. ]*(?:the|your) (?:turn|round)$|^(?:d?ein|der) (?:spiel)?zug|spielrunde|"
    r"^das spiel$|(?:do on (?:my|your) turn|how do \w+ play|wie wird gespielt)\?|turn in detail"
)
END = re.compile(
    r"(?i)spielende|ende de[sr] (?:spiels|partie)|(?:schluss|end)(?:wertung|abrechnung)|final scor|end scoring|"
    r"(?:end of|ending) (?:the |a )?game|game(?:['’]s)? (?:end|over\b)|end[- ]?(?:of-)?game(?! (?:card|tile|bonus|"
    r"goal))|"
    r"(?:completion|result) of the game|winning (?:the game|and losing|& losing)|game ends?\??$|endet das spiel\??$|"
    r"(?:end of|ending) (?:the |a )?(?:play$|scenario)"
)
END_IN_PASSING = re.compile(
    r"(?i)\bcheck|prüf|game ends \w|\b(?:card|tile|bonus|goal|objective|effect|abilit)|karten|plättchen"
)
"""A step of the round, or a component, that has the end in its name."""
ROUND_END = re.compile(
    r"(?i)\bend(?:ing)? (?:of )?(?:the |a |your |each )?(?:round|turn)|(?:round|turn) end|(?:new|next) round|"
    r"clean[- ]?up|round set[- ]?up|(?:preparation|set[- ]?up) for (?:each|the next) |rundenvorbereitung|"
    r"end of an? (?:age|era|day|year|season|hand)|"
    r"(?:runden|zug)ende|ende (?:de[rs]|eine[rs]) (?:spiel)?(?:runde|zug)|(?:neue|nächste) runde"
)
SCORING = re.compile(
    r"(?i)\bscor(?:ing|es?)\b|\bwin(?:ner|ning|s\b)|how to win|victory(?! point)|\bties?\b|tie-?break|result|wertung|"
    r"^losing the game|^defeat$|^niederlage|abrechnung|\bsieg(?:er|bed|\b)|gewinn|gleichstand"
)
TURN_BEGINS = re.compile(
    r"(?i)\b(?:on|in|during) (?:your|his|her|their|a|each|a player['’]s|his or her) turn,? (?:you|he|she|they|an?|"
    r"the)\b|"
    r"\b(?:played|plays|lasts|runs) (?:\w+ ){0,5}(?:rounds|turns|ages|eras|seasons)|\bplay (?:\w+ )?(?:proceeds|"
    r"passes|continues|goes)|"
    r"(?:^|\. )on your turn\b|game lasts|\b(?:through|of|into) \w+ phases|"
    r"^an? (?:turn|round) is|on a turn|takes? (?:it in )?turns|"
    r"(?:each|every|an?) \S+(?: turn)? (?:consists|comprises|has \w+ (?:phases|steps)|is divided)|"
    r"players alternate|(?:the active player|whose turn it is) (?:must|has|chooses|performs|takes|carries)|"
    r"others follow|wer dran ist|(?:zwei|drei|vier|fünf|\d) phasen|"
    r"\bam zug\b|an der reihe|in (?:dein|sein|ihr)em zug|besteht aus (?:\w+ ){1,2}(?:phasen|schritten|runden)|reihum|"
    r"(?:verläuft|läuft|geht|dauert|gliedert sich) (?:\w+ ){0,4}(?:runden|phasen|jahre)"
)
WINS = re.compile(
    r"(?i)\bwins?\b|\bwinner|\bwon\b|victor(?:ious|y is)|(?:most|highest) (?:\w+ ){1,2}is (?:crowned|elected|declared)|"
    r"gewinn(?:t|en|er)\b|gewonnen|\bsieg(?:t|er)\b"
)
GAME_ENDS = re.compile(
    r"(?i)\bgame (?:\w+ ){0,2}(?:ends?\b|is over|is won)|end of the game is|game end is|ends the game|"
    r"(?:you|group|crew|team|players|ihr) (?:all )?(?:wins?|loses?|gewinnt|verliert),? (?:immediately|the moment|"
    r"as soon|sobald|sofort)|"
    r"(?:spiel|partie) (?:\w+ ){0,2}(?:endet|zu ende|vorbei)|endet (?:\w+ )?(?:das spiel|die partie)|"
    r"ist das spiel zu ende"
)
ENDS = re.compile(r"(?i)^[^.]*\b(?:ends|is over|endet|ist vorbei)\b")
WINS_A_PART = re.compile(
    r"(?i)\b(?:win\w*|won) (?:of )?(?:an?|the|that|this) (?:trick|battle|fight|combat|duel|conflict|auction|bid|vote)|"
    r"gewinn\w* (?:de[nrs]|die|das|einen?) (?:stich|kampf|schlacht|duell|auktion|versteigerung)|"
    r"^(?:combat|battle|kampf)[^.]{0,20}\."
)
POINTS = re.compile(r"(?i)\bscor(?:e|ing)|\bpoints?\b|\bVPs?\b|\bworth\b|punkt|\bzähl|wert(?:ung|et)")
ANNOUNCES = re.compile(r"(?i)as follows|following|\bbelow\b|\bthese\b|folgend|wie folgt|:$")
POINTER = re.compile(r"(?i)\(?(?:see|siehe) (?:page|p\.|seite|s\.) ?\d.{0,20}$")
OF_THE_GAME = re.compile(
    r"(?i)most|highest|fewest|the game|\ball\b|meisten?|höchste|wenigsten|das spiel|partie|gemeinsam"
)
PLAYER_COUNT = re.compile(r"(?i)(?:\d|two|zwei)[- ](?:player|spieler|person)|zu zweit")
TIE = re.compile(r"(?i)\btied?\b|gleichstand")
VICTORY = re.compile(r"(?i)\bwin(?:ner|ning|s)\b|how to win|victory(?! point)|\bsieg(?:er|bed|\b)|gewinn(?:er|en)")
PREPARES = re.compile(
    r"(?i)shuffle|\bdeal|(?:middle|cent(?:er|re)) of the table|within (?:easy )?reach|(?:first|start\w*) player|"
    r"(?:each|every) player (?:takes|receives|gets|chooses)|face[- ]?down|youngest|most recently|goes first|\bbegins\b|"
    r"misch|tischmitte|vorrat|bereit\b|startspieler|jede\w* (?:\w+ )?(?:erhält|nimmt|bekommt)|zuletzt|verdeckt|beginnt"
)
LAYS_OUT = re.compile(
    r"(?i)^[\d. ]*(?:(?:then|now|next|finally),? |[A-Z] )?(?:place|put|lay|shuffle|deal|give|separate|sort|set|take|"
    r"determine|choose|fill|form|find|mix|leg[et]|misch[et]|verteilt|sortiert|platziert|stellt|nehmt|bildet|"
    r"bestimmt)\b|"
    r"(?:(?:each|every) (?:player|team)|everyone|players each) (?:also )?(?:takes?|receives?|gets?|chooses?|places?|"
    r"starts? with)|^to set up|\b(?:is|are) (?:placed|dealt|shuffled|laid)|"
    r"^(?-i:[A-Z][a-zäöü]{2,}t) (?:d(?:en|ie|as)|alle|pro|je|eine?n?) |\bdu (?:erhältst|nimmst|bekommst)|"
    r"\bjede\w* (?:\w+ )?(?:erhält|nimmt|bekommt|wählt)|\b(?:wird|werden) .*(?:gelegt|gemischt|verteilt|gestellt)"
)
LAST = re.compile(r"(?i)\b(?:last|final|ends?|over|letzte\w*|ende)\b")
NO_PLAY = re.compile(
    r"(?i)^[\d. ]*(?:game )?(?:comp[oe]nents|contents|(?:spiel)?material|inhalt)$|\bbox\b|schachtel|history"
)
ILLUSTRATES = re.compile(r"(?i)e[xs]ample|beispiel|tip|hint\b|sample")
IN_PLAY = re.compile(
    r"(?i)\bwhenever|\b(?:each|every) (?:time|turn|round)|\bturns\b|\bactions?\b(?! (?:card|tile|token|marker|space))|"
    r"immer wenn|\baktion(?:en)?\b"
)
OF_THE_END = re.compile(
    rf"{POINTS.pattern}|{WINS.pattern[4:]}|\d|\b(?:ties?|tied|los[est]|most|ends?|share|draw)|gleich|meist|verl[io]|"
    r"ende"
)
NO_PART = re.compile(
    r"(?i)glossar|index|appendix|anhang|"
    r"\btips?\b|tipps|advice|strateg|sample|summary of|f\.a\.q|frequently|häufige|optional|alternat"
)
OF_THE_PLAY = re.compile(r"(?i)phase\b|\bactions?\b|aktion|\(optional\)|^(?:[1-5]\. )expansion$")
OTHER_GAME = re.compile(r"(?i)varia|solo|rules|regeln|advanced|fortgeschr|e[xs]ample|beispiel|next|subsequent")
ASKS_FOR_A_PART = re.compile(
    r"(?i)(?:how do \w+ (?:set (?:it |the game )?up|play|win)|what (?:do|can) \w+ do on \w+ turn|who wins|"
    r"(?:how|when) does the game end|was .* vorbereite[nt]|wie wird (?:aufgebaut|gespielt)|w\w+ endet das spiel|"
    r"wer gewinnt)\?"
)


def orders(line: Block) -> int:
    """How many of its sentences have something laid out."""
    return sum(bool(LAYS_OUT.search(sentence)) for sentence in sentences(line.text[:1000]))


def prepares(line: Block) -> int:
    words = {word.lower() for word in PREPARES.findall(line.text)}
    return min(orders(line), 2) + min(len(words), 2) if re.search("[.:!]", line.text) else 0


def tells_turn(line: Block) -> bool:
    return line.is_prose and bool(TURN_BEGINS.search(line.text)) and prepares(line) < ENOUGH
