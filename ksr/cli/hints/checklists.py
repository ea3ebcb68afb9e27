from ksr.phrases import Phrase

NO_CHECKLIST = Phrase("`ksr paths` shows where.", "`ksr paths` zeigt, wo.")
