"""Supplements and notes."""

from ksr.phrases import Phrase

KINDS = {
    "expansion": Phrase("expansion", "Erweiterung"),
    "rulebook": Phrase("rulebook", "Regelheft"),
    "faq": Phrase("FAQ", "FAQ"),
    "errata": Phrase("errata", "Errata"),
    "house": Phrase("house rules", "Hausregeln"),
}
ADDED = Phrase("Added {title} to {game} as {id} ({kind}).", "{title} ergänzt jetzt {game} als {id} ({kind}).")
CONTENTS = Phrase(
    "rules: {rules} · checklist steps: {steps} · terms: {terms} · rows of the final scoring: {rows}",
    "Regeln: {rules} · Schritte: {steps} · Begriffe: {terms} · Zeilen der Schlusswertung: {rows}",
)
KIND_ASSUMED = Phrase(
    "If it changes rules, add it again with `--replace` and `--kind errata` or `--kind house`.",
    "Falls sie Regeln ändert, füge sie mit `--replace` und `--kind errata` oder `--kind house` neu hinzu.",
)
NEEDS_TO = Phrase("This folder is a supplement.", "Dieser Ordner ist eine Ergänzung.")
FITS = Phrase("{id}: no faults as a supplement of {game}", "{id}: keine Fehler als Ergänzung von {game}")
NEARLY_AN_ID = Phrase(
    'The game has no "{id}", but it has "{known}". Write that to add to it, or give the new one a title.',
    "Das Spiel hat kein „{id}“, aber „{known}“. Schreibe das, um es zu ergänzen, "
    "oder gib dem Neuen einen Titel (title).",
)
IS_SUPPLEMENT = Phrase('"{id}" is a supplement of {game}.', "„{id}“ ist eine Ergänzung zu {game}.")
LINKS = Phrase("Linked to the game's rules:", "Mit den Regeln des Spiels verknüpft:")
UNLINKED = Phrase(
    "Not linked, so no rule is marked as changed by these:",
    "Nicht verknüpft; sie markieren also keine Regel als geändert:",
)
HOW_TO_LINK = Phrase(
    "They are shown when a question's words fit them. "
    "To tie one to a rule, give it a line `amends: RULE` in rules.yaml.",
    "Sie erscheinen, wenn eine Frage zu ihren Wörtern passt. "
    "Eine Zeile `amends: REGEL` in rules.yaml verknüpft eine fest.",
)
TRY_NEXT = Phrase(
    "`ksr ask {game} …` searches it too. `ksr supplements {game} --off {id}` switches it off.",
    "`ksr ask {game} …` sucht jetzt auch darin. `ksr supplements {game} --off {id}` schaltet sie aus.",
)
LOOKS_LIKE_ONE = Phrase("It is a game of its own now.", "Das ist jetzt ein eigenes Spiel.")
BOOK_BENEATH = Phrase(
    "The game's own rules still answer first. Where they leave something open, this book's passage is shown too.",
    "Zuerst antworten weiter die Regeln des Spiels. Wo sie etwas offenlassen, erscheint auch die Stelle im Heft.",
)
BESIDE_BUILT_IN = Phrase(
    "It is a game of its own now, beside the built-in {game}.",
    "Das ist jetzt ein eigenes Spiel, neben dem eingebauten {game}.",
)
KIND_NEEDS_TO = Phrase(
    "--kind is for a supplement. Name its game with --to GAME.",
    "--kind gilt für eine Ergänzung. Nenne ihr Spiel mit --to SPIEL.",
)
ID_TAKEN = Phrase('{game} has a supplement "{id}" already.', "{game} hat schon eine Ergänzung „{id}“.")
EMPTY = Phrase(
    "A supplement needs rules.yaml, phases.yaml, glossary.yaml or sheets.yaml. Add one of them.",
    "Eine Ergänzung braucht rules.yaml, phases.yaml, glossary.yaml oder sheets.yaml. Lege eine davon an.",
)
UNKNOWN = Phrase('{game} has no supplement "{id}". {fix}', "{game} hat keine Ergänzung „{id}“. {fix}")
HAS_NONE = Phrase("{game} has none at all.", "{game} hat gar keine.")
HOW_TO_ADD = Phrase("`ksr add FILE --to {game}` adds one.", "`ksr add DATEI --to {game}` fügt eine hinzu.")
NONE = Phrase("There are no supplements yet. {fix}", "Es gibt noch keine Ergänzungen. {fix}")
ON_AND_OFF = Phrase(
    '"{id}" cannot be both on and off. Name it once.', "„{id}“ kann nicht an und aus sein. Nenne es einmal."
)
LEFT_OUT = Phrase(
    'The supplement "{id}" of {game} is left out. {fault}', "Die Ergänzung „{id}“ zu {game} wird ausgelassen. {fault}"
)
CANNOT_SCORE = Phrase(
    'The supplement "{id}" changes the sheets of {game}, but it has a fault. Mend it or switch it off.',
    "Die Ergänzung „{id}“ ändert die Wertungen von {game}, hat aber einen Fehler. Korrigiere sie oder schalte sie aus.",
)
SWITCHES_LOST = Phrase(
    "This file is damaged, so ksr does not know whether these supplements of {game} are on: {ids}. "
    "Nothing is scored until you switch each on or off.",
    "Diese Datei ist beschädigt, darum weiß ksr nicht, ob diese Ergänzungen von {game} an sind: {ids}. "
    "Gewertet wird erst wieder, wenn du jede an- oder ausschaltest.",
)
STILL_OFF = Phrase(
    "It is off, like the one that it replaces. `ksr supplements {game} --on {id}` switches it on.",
    "Sie ist aus, wie die ersetzte. `ksr supplements {game} --on {id}` schaltet sie an.",
)
UNSETTLED = Phrase("unknown", "unklar")
ON = Phrase("on", "an")
OFF = Phrase("off", "aus")
BROKEN = Phrase("broken", "defekt")
SWITCH_HINT = Phrase(
    "`ksr supplements {game} --off ID` switches one off, and --on switches it on again.",
    "`ksr supplements {game} --off ID` schaltet eine aus, --on wieder an.",
)
SWITCH_HINT_AT_PROMPT = Phrase("`off ID` and `on ID` switch one.", "`aus ID` und `an ID` schalten um.")
PLAYING_WITH = Phrase("With: {names}", "Mit: {names}")
CONFIRM_REMOVE = Phrase(
    "Remove {id} from {game}? A copy is kept. [y/N]", "{id} von {game} entfernen? Eine Kopie bleibt. [j/N]"
)

AMENDS = Phrase("Amends", "Ändert")
REPLACES = Phrase("Replaces", "Ersetzt")
AMENDED = Phrase("Amended by the above.", "Durch das Obige geändert.")
REPLACED = Phrase("No longer applies: replaced by the above.", "Gilt nicht mehr: durch das Obige ersetzt.")
NO_LONGER = Phrase("no longer applies", "gilt nicht mehr")
MAY_APPLY = Phrase("At this table, this may apply too", "An diesem Tisch gilt vielleicht auch")
NOT_CALCULATED = Phrase('Not calculated, on "{rule}": {text}', "Nicht eingerechnet, zu „{rule}“: {text}")
AT_THIS_TABLE = Phrase("At this table", "An diesem Tisch")

YOUR_NOTE = Phrase("Your note", "Deine Notiz")
YOUR_NOTES = Phrase("Your notes", "Deine Notizen")
ORPHANED_NOTE = Phrase('Your note (its rule "{rule}" is gone)', "Deine Notiz (ihre Regel „{rule}“ gibt es nicht mehr)")
RULE_GONE = Phrase('its rule "{rule}" is gone', "ihre Regel „{rule}“ gibt es nicht mehr")
NOTE_IT = Phrase(
    "Read the values off your own copy and note them: `{command}`",
    "Lies die Werte bei dir ab und notiere sie: `{command}`",
)
NOTE_COMMAND = Phrase("note", "notiz")
NOTED = Phrase("Note {number} on {game} is saved.", "Notiz {number} zu {game} ist gespeichert.")
LINKED = Phrase(
    'It is linked to the rule "{title}". `ksr note {game} --change {number}` with --rule ID or --alone changes that.',
    "Sie hängt an der Regel „{title}“. `ksr note {game} --change {number}` mit --rule ID oder --alone ändert das.",
)
NOT_LINKED = Phrase(
    "No rule clearly fits it, so it stands alone. `ksr note {game} --change {number} --rule ID` links it.",
    "Keine Regel passt klar dazu, also steht sie für sich. `ksr note {game} --change {number} --rule ID` hängt sie an.",
)
RULE_OR_ALONE = Phrase("Give --rule or --alone, not both.", "Gib --rule oder --alone an, nicht beides.")
NOTES_ADDED = Phrase("New notes on {game}: {count}", "Neue Notizen zu {game}: {count}")
STANDS_ALONE = Phrase(
    "No single rule was on show, so it stands alone. `ksr note {game} --change {number} --rule ID` attaches it.",
    "Es war keine einzelne Regel zu sehen, also steht sie für sich. "
    "`ksr note {game} --change {number} --rule ID` hängt sie an.",
)
NOTE_REMOVED = Phrase("Removed:", "Entfernt:")
NOT_A_NOTE = Phrase(
    '"{text}" is not saved as a note. To remove or change one, use --remove N or --change N TEXT.',
    "„{text}“ wird nicht als Notiz gespeichert. Zum Entfernen oder Ändern gibt es --remove N und --change N TEXT.",
)
NOTES_HINT_AT_PROMPT = Phrase("`note remove N` removes one.", "`notiz entfernen N` entfernt eine.")
NO_NOTES = Phrase(
    "There are no notes yet. `ksr note {game} TEXT --rule ID` makes one.",
    "Es gibt noch keine Notizen. `ksr note {game} TEXT --rule ID` legt eine an.",
)
NOTES_HINT = Phrase(
    "`ksr note {game} --change N TEXT` rewrites one, and `ksr note {game} --remove N` removes it.",
    "`ksr note {game} --change N TEXT` ändert eine, `ksr note {game} --remove N` entfernt sie.",
)
UNKNOWN_NOTE = Phrase("{game} has no note {number}.", "{game} hat keine Notiz {number}.")
EMPTY_NOTE = Phrase(
    "The note has no text. Write it after the game.", "Die Notiz hat keinen Text. Schreibe ihn hinter das Spiel."
)
NOTE_TOO_LONG = Phrase(
    "The note has {length} characters, and the limit is {limit}. Split it.",
    "Die Notiz hat {length} Zeichen, die Grenze ist {limit}. Teile sie.",
)
NOTE_ON_NOTE = Phrase("That is a note itself.", "Das ist selbst eine Notiz.")
REMOVE_ALONE = Phrase(
    "--remove takes no text, --rule or --change.", "--remove verträgt weder Text noch --rule oder --change."
)
NOTES_LEFT_OUT = Phrase(
    "Your notes on {game} are left out. {fault}", "Deine Notizen zu {game} werden ausgelassen. {fault}"
)
