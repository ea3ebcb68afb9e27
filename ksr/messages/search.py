"""Asking a question."""

from ksr.phrases import Phrase

EMPTY_QUESTION = Phrase(
    "The question is empty. Ask it in 1 to {limit:,} characters; a keyword is enough.",
    "Die Frage ist leer. Stelle sie mit 1 bis {limit} Zeichen; ein Stichwort genügt.",
)
LONG_QUESTION = Phrase(
    "The question has {length:,} characters, and the limit is {limit:,}. Shorten it; a few keywords are enough.",
    "Die Frage hat {length} Zeichen, erlaubt sind {limit}. Kürze sie; ein paar Stichwörter genügen.",
)
BAD_LIMIT = Phrase(
    "The limit is {limit}, which leaves no room for an answer. Give 1 or more.",
    "Das Limit {limit} lässt keinen Platz für eine Antwort. Gib mindestens 1 an.",
)
WITHOUT_MODEL = Phrase("Answering without the model. {reason}", "ksr antwortet ohne das Modell. {reason}")
