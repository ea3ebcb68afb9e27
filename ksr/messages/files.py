"""Reading and writing files."""

from ksr.phrases import Phrase

NOT_FOUND = Phrase("There is no such file. Check the path.", "Diese Datei gibt es nicht. Prüfe den Pfad.")
IS_FOLDER = Phrase("This is a folder. Name a file.", "Das ist ein Ordner. Nenne eine Datei.")
CANNOT_READ = Phrase("The file cannot be read: {reason}.", "Die Datei lässt sich nicht lesen: {reason}.")
CANNOT_WRITE = Phrase("This cannot be written: {reason}. {fix}", "Das lässt sich nicht schreiben: {reason}. {fix}")
DISK_FULL = Phrase("the disk is full", "der Datenträger ist voll")
NO_PERMISSION = Phrase("there is no permission", "die Berechtigung fehlt")
READ_ONLY = Phrase("the disk is read-only", "der Datenträger ist schreibgeschützt")
NO_FOLDER = Phrase("its folder does not exist", "den Ordner gibt es nicht")
FOLDER_IN_THE_WAY = Phrase("a folder has that name", "ein Ordner heißt schon so")
IN_USE = Phrase("it is open in another program, or write-protected", "es ist anderswo geöffnet oder schreibgeschützt")
CLOSE_IT = Phrase("Close it and try again.", "Schließe es und versuche es noch einmal.")
FREE_SPACE = Phrase("Free some space and try again.", "Schaffe Platz und versuche es noch einmal.")
OTHER_PLACE = Phrase(
    "Choose another place; KSR_HOME moves ksr's own files.",
    "Wähle einen anderen Ort; KSR_HOME verlegt die Dateien von ksr.",
)
TOO_LARGE = Phrase(
    "The file is larger than the limit of {limit} MB.", "Die Datei ist größer als die Grenze von {limit} MB."
)
DAMAGED_TEXT = Phrase(
    "This is not a text file, or it is damaged or cut off. Save it again as plain text (UTF-8).",
    "Das ist keine Textdatei, oder sie ist beschädigt oder abgeschnitten. Speichere sie neu als reinen Text (UTF-8).",
)
NEWER_FORMAT = Phrase(
    'The file has format "{found}", and this ksr reads format {known}. Upgrade ksr.',
    "Die Datei hat das Format „{found}“, dieses ksr liest Format {known}. Aktualisiere ksr.",
)

TOO_DEEP = Phrase(
    "This is nested deeper than the limit of {limit} levels.",
    "Das ist tiefer verschachtelt als die Grenze von {limit} Ebenen.",
)
YAML_FEATURE = Phrase(
    "Anchors, aliases and tags (&, * and !) are not read. Put text that starts with one in quotes.",
    "Anker, Aliase und Tags (&, * und !) werden nicht gelesen. Setze Text, der so beginnt, in Anführungszeichen.",
)
KEY_TWICE = Phrase(
    '"{key}" is given twice, first in line {line}. Remove or rename one.',
    "„{key}“ steht zweimal da, zuerst in Zeile {line}. Entferne eines oder benenne es um.",
)
KEY_NOT_TEXT = Phrase(
    "A name must be plain text. Put it in quotes if it has brackets.",
    "Ein Name muss einfacher Text sein. Setze ihn in Anführungszeichen, wenn er Klammern enthält.",
)
SECOND_DOCUMENT = Phrase(
    'A second document starts here. Remove the "---" or split the file.',
    "Hier beginnt ein zweites Dokument. Entferne das „---“ oder teile die Datei.",
)
TAB = Phrase(
    "The line is indented with a tab. Use spaces.", "Die Zeile ist mit einem Tabulator eingerückt. Nimm Leerzeichen."
)
NO_SPACE = Phrase(
    'A space is missing after the colon. Write "{fixed}".',
    "Nach dem Doppelpunkt fehlt ein Leerzeichen. Schreibe „{fixed}“.",
)
SLASH_COMMENT = Phrase(
    'A comment starts with "#", not with "//". Change or remove it.',
    "Ein Kommentar beginnt mit „#“, nicht mit „//“. Ändere oder entferne ihn.",
)
ODD_START = Phrase(
    "A name or value starts with a character such as @, % or a backtick. Put it in quotes.",
    "Ein Name oder Wert beginnt mit einem Zeichen wie @, % oder Backtick. Setze ihn in Anführungszeichen.",
)
UNCLOSED = Phrase(
    "A bracket or quotation mark opened here is not closed, or a comma is missing after it.",
    "Eine hier geöffnete Klammer oder ein Anführungszeichen wird nicht geschlossen, oder danach fehlt ein Komma.",
)
BAD_YAML = Phrase(
    'This is not valid YAML ({problem}). Check the indentation, and put text with ": " in quotes.',
    "Das ist kein gültiges YAML ({problem}). Prüfe die Einrückung und setze Text mit „: “ in Anführungszeichen.",
)
