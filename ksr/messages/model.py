"""Installing and opening the reranking model."""

from ksr.phrases import Phrase

NO_EXTRA = Phrase(
    "The model needs the library {library}, which is missing or broken. "
    'In the source folder of ksr, run: pip install ".[model]"',
    "Das Modell braucht die Bibliothek {library}, die fehlt oder defekt ist. "
    'Führe im Quellordner von ksr aus: pip install ".[model]"',
)
UNFINISHED = Phrase(
    "The model was only partly installed. {fix}",
    "Das Modell wurde nur zum Teil installiert. {fix}",
)
FILE_MISSING = Phrase("The model's file {name} is missing. {fix}", "Die Modelldatei {name} fehlt. {fix}")
FILE_CUT_OFF = Phrase(
    "The model's file {name} is incomplete. {fix}",
    "Die Modelldatei {name} ist unvollständig. {fix}",
)
FILE_DAMAGED = Phrase(
    "The model's file {name} is damaged or belongs to another model. {fix}",
    "Die Modelldatei {name} ist beschädigt oder gehört zu einem anderen Modell. {fix}",
)
FILE_UNREADABLE = Phrase(
    "The model's file {name} cannot be read: {reason}. {fix}",
    "Die Modelldatei {name} lässt sich nicht lesen: {reason}. {fix}",
)
INSTALL_AGAIN = Phrase(
    "Repair it with `ksr model install`, or do without it: `ksr model remove`.",
    "Repariere es mit `ksr model install` oder verzichte darauf: `ksr model remove`.",
)
RIGHT_SOURCE = Phrase(
    "Name a folder that holds {files} from {url}",
    "Nenne einen Ordner, der {files} von {url} enthält.",
)
NO_SOURCE = Phrase("There is no folder of this name. {fix}", "Einen Ordner dieses Namens gibt es nicht. {fix}")
DOWNLOAD_AGAIN = Phrase(
    "Try again, or install from a copy with `ksr model install --from FOLDER`.",
    "Versuche es noch einmal oder installiere aus einer Kopie: `ksr model install --from ORDNER`.",
)
NO_CONNECTION = Phrase(
    "The model cannot be downloaded, because the connection to {host} failed. Check your network. {fix}",
    "Das Modell lässt sich nicht herunterladen, weil die Verbindung zu {host} gescheitert ist. Prüfe dein Netz. {fix}",
)
REFUSED = Phrase(
    "The model cannot be downloaded, because {host} answered with HTTP status {status}. {fix}",
    "Das Modell lässt sich nicht herunterladen, weil {host} mit dem HTTP-Status {status} geantwortet hat. {fix}",
)
OFFLINE = Phrase(
    "HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE forbids downloads. Unset it. {fix}",
    "HF_HUB_OFFLINE oder TRANSFORMERS_OFFLINE verbietet Downloads. Entferne die Variable. {fix}",
)
NO_ROOM = Phrase(
    "The model needs {needed} MB, but the disk has only {free} MB free. Free some space and try again.",
    "Das Modell braucht {needed} MB, auf dem Datenträger sind aber nur {free} MB frei. "
    "Schaffe Platz und versuche es noch einmal.",
)
