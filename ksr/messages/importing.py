"""Importing a rules file: refusals, doubts, and the words that the importer adds to a game."""

from ksr.messages import common
from ksr.phrases import Phrase

EMPTY = Phrase(
    "The file holds no rule text. Check that it is the right file and that it was saved.",
    "Die Datei enthält keinen Regeltext. Prüfe, ob es die richtige Datei ist und ob sie gespeichert wurde.",
)
DOCUMENT = Phrase(
    "ksr cannot read this kind of document or archive. Export it as PDF, as a Word file (.docx) or as plain text.",
    "Diese Art von Dokument oder Archiv kann ksr nicht lesen. Exportiere es als PDF, als Word-Datei (.docx) oder als "
    "reinen Text.",
)
DAMAGED_WORD_FILE = Phrase(
    "The file is damaged or cut off. Download or save it again.",
    "Die Datei ist beschädigt oder abgeschnitten. Lade sie neu herunter oder speichere sie noch einmal.",
)
TOO_MUCH_UNPACKED = Phrase(
    "Unpacked, the file's text passes the limit of {limit} MB. Save only the rules, or export them as PDF.",
    "Entpackt überschreitet der Text der Datei die Grenze von {limit} MB. Speichere nur die Regeln oder exportiere sie "
    "als PDF.",
)
TOO_MANY_PARTS = Phrase(
    "The saved page has more than the limit of {limit} parts. Save it again as HTML only.",
    "Die gespeicherte Seite hat mehr als die Grenze von {limit} Teilen. Speichere sie noch einmal, nur als HTML.",
)
NOT_A_PDF = Phrase(
    "The file is named .pdf but is no PDF. Download it again, or rename it to .txt if it is text.",
    "Die Datei heißt .pdf, ist aber kein PDF. Lade sie neu herunter oder nenne sie .txt, wenn sie Text enthält.",
)
ENCRYPTED = Phrase(
    "The PDF is encrypted. Open it with its password and save a copy without one.",
    "Das PDF ist verschlüsselt. Öffne es mit seinem Passwort und speichere eine Kopie ohne Passwort.",
)
DAMAGED_PDF = Phrase(
    "The PDF is damaged or cut off. Download or export it again.",
    "Das PDF ist beschädigt oder abgeschnitten. Lade es neu herunter oder exportiere es noch einmal.",
)
TOO_MANY_PAGES = Phrase(
    "The PDF has more than the limit of {limit} pages. Save the pages with the rules as a PDF of their own.",
    "Das PDF hat mehr als die Grenze von {limit} Seiten. Speichere die Seiten mit den Regeln als eigenes PDF.",
)
TOO_MUCH_TEXT = Phrase(
    "The rules would fill more than the {limit} MB that a game's file may have. Split the file and add each part.",
    "Die Regeln ergäben mehr als die {limit} MB, die eine Spieldatei haben darf. Teile die Datei und füge jeden "
    "Teil einzeln hinzu.",
)

TITLE_FROM_NAME = Phrase(
    'The text states no title, so "{title}" is a guess. You can change that in game.yaml.',
    "Der Text nennt keinen Titel, „{title}“ ist also geraten. Das kannst du in game.yaml ändern.",
)
NO_HEADINGS = Phrase(
    'No headings were found, so the text was cut by its paragraphs. Lines such as "# Set-up" give better answers.',
    "Überschriften wurden nicht gefunden, darum ist der Text nach Absätzen geteilt. Zeilen wie „# Aufbau“ ergeben "
    "bessere Antworten.",
)
GUESSED_HEADINGS = Phrase(
    "The headings are not marked, so they were guessed from their wording.",
    "Die Überschriften sind nicht ausgezeichnet und wurden aus dem Wortlaut erraten.",
)
UNKNOWN_LANGUAGE = Phrase(
    "The text is not clearly German or English. It is searched as {language}; game.yaml names the language.",
    "Der Text ist nicht eindeutig deutsch oder englisch. Er wird als {language} durchsucht; die Sprache steht in "
    "game.yaml.",
)
SEVERAL_LANGUAGES = Phrase(
    "The file has several languages. The game is in {language}; the other parts ({others}) follow at the end of "
    "rules.yaml, where you can delete them.",
    "Die Datei ist mehrsprachig. Das Spiel ist auf {language}; die anderen Teile ({others}) folgen am Ende von "
    "rules.yaml, wo du sie löschen kannst.",
)
KEPT_APART = Phrase(
    "Captions, credits, adverts and the like are kept apart, at the end of rules.yaml. A question finds them only when "
    "no rule fits. If one is a rule, delete its line `apart: true`.",
    "Bildtexte, Impressum, Werbung und Ähnliches stehen getrennt am Ende von rules.yaml. Eine Frage findet sie nur, "
    "wenn keine Regel passt. Ist eine Regel darunter, lösche ihre Zeile `apart: true`.",
)
LEFT_OUT_STRUCK = Phrase(
    "Text that is struck out in the file was left out.",
    "Text, der in der Datei durchgestrichen ist, wurde ausgelassen.",
)
LEFT_OUT_PICTURES = Phrase(
    "Pictures are left out; only their descriptions are kept.", "Bilder fehlen; nur ihre Beschreibungen bleiben."
)
PDF_LAYOUT = Phrase(
    "A PDF's pictures and icons (□) are not read, and a box or a table may be out of order.",
    "Bilder und Symbole (□) eines PDFs werden nicht gelesen, und Kästen oder Tabellen können verrutscht sein.",
)
LOST_LETTERS = Phrase(
    "Some letters were already lost in the file. Common words were mended; others may have gaps.",
    "Einige Buchstaben fehlten schon in der Datei. Häufige Wörter wurden ergänzt; andere können Lücken haben.",
)
NO_CHECKLIST = Phrase(
    "No set-up and no list of phases were found, so there is no checklist. You can write one in phases.yaml.",
    "Ein Aufbau oder eine Liste von Phasen wurde nicht gefunden, darum gibt es keine Checkliste. Du kannst eine in "
    "phases.yaml schreiben.",
)

LINE = Phrase("line {first}", "Zeile {first}")
LINES = Phrase("lines {first}–{last}", "Zeilen {first}–{last}")
PAGE = Phrase("page {first}", "Seite {first}")
PAGES = Phrase("pages {first}–{last}", "Seiten {first}–{last}")
OVERVIEW = Phrase("Overview", "Überblick")
FURTHER_RULES = Phrase("Also during play", "Außerdem im Spiel")
SETUP = Phrase("Set-up", "Aufbau")
TURN = Phrase("Course of play", "Spielablauf")
END = Phrase("End of the game", "Spielende")
CAPTIONS = Phrase("Captions and labels", "Bildtexte und Beschriftungen")
MARGINS = Phrase("Headers, footers and menus", "Kopfzeilen, Fußzeilen und Menüs")
CONTENTS = Phrase("Contents and links", "Verzeichnisse und Links")
SMALL_PRINT = Phrase("Credits and small print", "Impressum und Kleingedrucktes")
LANGUAGE_NAMES = {
    **common.LANGUAGE_NAMES,
    "fr": Phrase("French", "Französisch"),
    "es": Phrase("Spanish", "Spanisch"),
    "it": Phrase("Italian", "Italienisch"),
    "nl": Phrase("Dutch", "Niederländisch"),
    "other": Phrase("Other languages", "Andere Sprachen"),
}

GAME_COMMENT = Phrase(
    "# Drafted by ksr add. Edit freely; ksr check finds mistakes.",
    "# Von ksr add entworfen. Ändere, was du willst; ksr check findet Fehler.",
)
RULES_COMMENT = Phrase(
    "# The rules, quoted from your file. If a question misses its rule, give the rule a line such as\n"
    "#   words: tie, draw, level",
    "# Die Regeln, aus deiner Datei zitiert. Verfehlt eine Frage ihre Regel, gib der Regel eine Zeile wie\n"
    "#   words: Gleichstand, Patt, unentschieden",
)
PHASES_COMMENT = Phrase(
    "# The checklist, drafted from the phases and steps in your file. Each step names its rule.",
    "# Die Checkliste, aus den Phasen und Schritten deiner Datei entworfen. Jeder Schritt nennt seine Regel.",
)

BAD_TITLE = Phrase(
    "A title needs a letter or a digit, and has at most {limit} characters.",
    "Ein Titel braucht einen Buchstaben oder eine Ziffer und hat höchstens {limit} Zeichen.",
)

NO_PDF = Phrase(
    "These rules were not added from a PDF, so there is no page to show.",
    "Diese Regeln stammen nicht aus einem PDF, darum gibt es keine Seite zu zeigen.",
)
PDF_NOT_KEPT = Phrase(
    "ksr has no copy of {name} for {id}; earlier releases kept none.",
    "ksr hat für {id} keine Kopie von {name}; frühere Versionen haben keine behalten.",
)
NO_PLACE = Phrase(
    'The rule "{id}" has no place in the PDF, because it was written or given its id after the import.',
    "Die Regel „{id}“ hat keine Stelle im PDF, weil sie erst nach dem Import geschrieben wurde oder ihre ID bekam.",
)
DAMAGED_PLACES = Phrase(
    "The file is damaged or does not fit the PDF beside it.",
    "Die Datei ist beschädigt oder passt nicht zum PDF daneben.",
)
