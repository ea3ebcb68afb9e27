"""Sharing games, and backups."""

from ksr.phrases import Phrase

NOT_NAMED_ZIP = Phrase("The file's name must end in .zip.", "Der Dateiname muss auf .zip enden.")
DAMAGED_ARCHIVE = Phrase(
    "The archive is damaged or incomplete, so nothing was changed. Copy it again from where it came.",
    "Das Archiv ist beschädigt oder unvollständig, darum wurde nichts geändert. Kopiere es noch einmal von der Quelle.",
)
PACKED_OTHERWISE = Phrase(
    "The archive has a password, or was packed in a way that ksr does not read. Use the one that ksr wrote.",
    "Das Archiv hat ein Passwort oder ist so gepackt, dass ksr es nicht liest. Nimm das, das ksr geschrieben hat.",
)
HAS_LINK = Phrase(
    'The archive is refused: "{name}" is a link or a special file, and ksr packs none.',
    "Das Archiv wird abgelehnt: „{name}“ ist ein Link oder eine Spezialdatei, und solche packt ksr nie ein.",
)
LEADS_OUTSIDE = Phrase(
    'No archive may hold "{name}": that path could lead outside ksr\'s folders.',
    "„{name}“ darf in keinem Archiv stehen: Dieser Pfad könnte aus den Ordnern von ksr hinausführen.",
)
CANNOT_PACK = Phrase(
    'Not every computer can store a file named "{name}". Rename or remove it, and try again.',
    "Nicht jeder Computer kann eine Datei namens „{name}“ speichern. Benenne sie um oder entferne sie, und versuche "
    "es noch einmal.",
)
BROKEN_LINK = Phrase(
    "This link leads nowhere, so a backup would lack what belongs there. Connect its disk, or remove the link.",
    "Diese Verknüpfung führt ins Leere, der Sicherung würde also etwas fehlen. Schließe ihr Laufwerk an oder entferne "
    "die Verknüpfung.",
)
FOREIGN_ENTRY = Phrase(
    'The archive is refused: "{name}" does not belong in it.',
    "Das Archiv wird abgelehnt: „{name}“ gehört nicht hinein.",
)
NAMES_CLASH = Phrase(
    'Two files of the archive would both be "{name}" on this disk. Nothing was changed.',
    "Zwei Dateien des Archivs hießen auf diesem Datenträger beide „{name}“. Nichts wurde geändert.",
)
TOO_LARGE_UNPACKED = Phrase(
    "Unpacked, the archive is too large: {size} MB, where the limit for it is {limit} MB.",
    "Entpackt ist das Archiv zu groß: {size} MB, und seine Grenze liegt bei {limit} MB.",
)
TOO_MANY_ENTRIES = Phrase(
    "The archive has more files than the limit of {limit}.", "Das Archiv hat mehr Dateien als die Grenze von {limit}."
)
NO_ROOM = Phrase(
    "Unpacking this needs {size} MB, which the disk does not have. Free some space.",
    "Zum Entpacken braucht es {size} MB, die auf dem Datenträger fehlen. Schaffe Platz.",
)
NO_SHARE = Phrase(
    "ksr did not write this archive. Unpack it, and add the files or the folder.",
    "Dieses Archiv stammt nicht von ksr. Entpacke es und füge die Dateien oder den Ordner hinzu.",
)
NO_BACKUP = Phrase("This is no backup that ksr wrote.", "Das ist keine Sicherung von ksr.")
IS_BACKUP = Phrase("This is a backup, not a shared game.", "Das ist eine Sicherung, kein weitergegebenes Spiel.")
IS_SHARE = Phrase("This holds shared games, and is no backup.", "Das sind weitergegebene Spiele, keine Sicherung.")
IS_ARCHIVE = Phrase(
    "An archive is added by itself or with other archives, and says what it holds.",
    "Ein Archiv wird allein oder mit anderen Archiven hinzugefügt und sagt selbst, was es enthält.",
)

BACKING_UP = Phrase("Backing up", "Sichere")
UNPACKING = Phrase("Unpacking", "Entpacke")
COUNTS = Phrase(
    "Own games: {games} · supplements: {supplements} · plays: {plays}",
    "Eigene Spiele: {games} · Ergänzungen: {supplements} · Partien: {plays}",
)
BACKED_UP = Phrase("The backup is written: {path}", "Die Sicherung ist geschrieben: {path}")
HOW_TO_RESTORE = Phrase(
    "It has your notes and settings too. `ksr restore {file}` brings it back, on any computer.",
    "Auch deine Notizen und Einstellungen sind dabei. `ksr restore {file}` holt sie auf jedem Rechner zurück.",
)
HOME_IN_USE = Phrase(
    "Restoring replaces all that you have here (own games: {games}, supplements: {supplements}, plays: {plays}), "
    "with the notes and unfinished scorings. A copy would be kept.",
    "Das Wiederherstellen ersetzt alles, was du hier hast (eigene Spiele: {games}, Ergänzungen: {supplements}, "
    "Partien: {plays}), samt Notizen und angefangenen Wertungen. Eine Kopie bliebe erhalten.",
)
CONFIRM_RESTORE = Phrase("Restore the backup? [y/N]", "Die Sicherung wiederherstellen? [j/N]")
NEEDS_YES = Phrase(
    "Nothing was restored, as no answer came. Add --yes to skip the question.",
    "Nichts wurde wiederhergestellt, weil keine Antwort kam. Mit --yes entfällt die Frage.",
)
NOT_RESTORED = Phrase("Nothing was changed.", "Nichts wurde geändert.")
RESTORED = Phrase("The backup is restored.", "Die Sicherung ist wiederhergestellt.")
HOME_KEPT = Phrase("What was here before is kept: {path}", "Was vorher hier war, bleibt erhalten: {path}")
NOT_IN_BACKUP = Phrase(
    "A backup has neither the model nor an assistant's command. `ksr model` and `ksr assistant` show yours.",
    "Eine Sicherung enthält weder das Modell noch den Befehl eines Assistenten. `ksr model` und `ksr assistant` "
    "zeigen deine.",
)

NO_GAME_TO_SHARE = Phrase("Name at least one game.", "Nenne mindestens ein Spiel.")
NOTHING_TO_SHARE = Phrase(
    "{id} comes with ksr, and you have no notes or supplements for it. There is nothing to share.",
    "{id} ist in ksr enthalten, und du hast weder Notizen noch Ergänzungen dazu. Es gibt nichts weiterzugeben.",
)
FAULTY_SHARE = Phrase(
    "{id} has faults, so nobody could add it. Mend these first:",
    "{id} hat Fehler, darum könnte es niemand hinzufügen. Behebe zuerst diese:",
)
SHARED = Phrase("The archive is written: {path}", "Das Archiv ist geschrieben: {path}")
THE_GAME = Phrase("the game", "das Spiel")
PREPARATION = Phrase("its preparation", "seine Vorbereitung")
SUPPLEMENTS = Phrase("supplements: {names}", "Ergänzungen: {names}")
NOTES = Phrase("notes: {count}", "Notizen: {count}")
HAS_PDF = Phrase(
    "The publisher's PDF is inside, for {names}. Pass it on only if you may; --no-pdf leaves it out.",
    "Das PDF des Verlags ist dabei, für {names}. Gib es nur weiter, wenn du das darfst; --no-pdf lässt es weg.",
)
HOW_TO_ADD = Phrase(
    "It holds no plays, players or settings. `ksr add {file}` takes it in.",
    "Es enthält keine Partien, Spieler oder Einstellungen. `ksr add {file}` nimmt es auf.",
)
SEVERAL_SHARED = Phrase(
    "The archive holds several games, so they cannot be given one id or title.",
    "Das Archiv enthält mehrere Spiele, darum können sie nicht eine Id oder einen Titel bekommen.",
)
RECEIVED = Phrase("Added: {what}", "Hinzugefügt: {what}")
NOTHING_NEW = Phrase("You have all of this already.", "Das hast du alles schon.")
TRY_IT = Phrase("Try `ksr show {id}` or `ksr ask {id} …`.", "Probiere `ksr show {id}` oder `ksr ask {id} …`.")
OLD_KEPT = Phrase("Your old folder of {id} is kept: {path}", "Dein alter Ordner von {id} bleibt erhalten: {path}")
YOURS_STAY = Phrase(
    "The archive has another version of these parts of {id}, and yours stay: {parts}.",
    "Von diesen Teilen von {id} hat das Archiv eine andere Fassung; deine bleiben: {parts}.",
)
ADDED_BESIDE = Phrase(
    'You have another supplement "{id}", so this one is called "{new}". Both apply unless you switch one off.',
    "Du hast eine andere Ergänzung „{id}“, darum heißt diese „{new}“. Beide gelten, bis du eine ausschaltest.",
)
NOT_BESIDE = Phrase(
    'The archive\'s supplement "{id}" of {game} cannot be used beside yours of that id. Nothing was added.',
    "Die Ergänzung „{id}“ zu {game} aus dem Archiv verträgt sich nicht mit deiner gleichnamigen. "
    "Nichts wurde hinzugefügt.",
)
