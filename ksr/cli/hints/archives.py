from ksr.phrases import Phrase

IS_BACKUP = Phrase("`ksr restore {file}` restores it.", "`ksr restore {file}` stellt sie wieder her.")
IS_SHARE = Phrase("`ksr add {file}` takes them in.", "`ksr add {file}` nimmt sie auf.")
YOURS_STAY = Phrase("--replace takes those of the archive.", "--replace nimmt die des Archivs.")
NOT_BESIDE = Phrase("--replace takes that of the archive.", "--replace nimmt die des Archivs.")
ADDED_BESIDE = Phrase("`ksr supplements {game} --off ID` does that.", "Das geht mit `ksr supplements {game} --off ID`.")
