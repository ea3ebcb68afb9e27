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
INSTALL_AGAIN = Phrase("It must be installed again.", "Es muss neu installiert werden.")
RIGHT_SOURCE = Phrase(
    "Name a folder that holds {files} from {url}",
    "Nenne einen Ordner, der {files} von {url} enthält.",
)
NO_SOURCE = Phrase("There is no folder of this name. {fix}", "Einen Ordner dieses Namens gibt es nicht. {fix}")
DOWNLOAD_AGAIN = Phrase(
    "Try again, or install from a copy.", "Versuche es noch einmal oder installiere aus einer Kopie."
)
NO_CONNECTION = Phrase(
    "The model cannot be downloaded, because the connection to {host} failed: {cause}. {check} {fix}",
    "Das Modell lässt sich nicht herunterladen, weil die Verbindung zu {host} gescheitert ist: {cause}. {check} {fix}",
)
CHECK_NETWORK = Phrase("Check your network.", "Prüfe dein Netz.")
CHECK_PROXY = Phrase("Check the proxy that is set in {names}.", "Prüfe den Proxy, der in {names} eingestellt ist.")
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
INSTALLED = Phrase("The model is installed: {name}, {size} MB.", "Das Modell ist installiert: {name}, {size} MB.")
NOT_INSTALLED = Phrase(
    "No model is installed. `ksr model install` downloads {name} ({size} MB).",
    "Es ist kein Modell installiert. `ksr model install` lädt {name} herunter ({size} MB).",
)
REMOVED = Phrase("The model is removed.", "Das Modell ist entfernt.")
EXTRA_MISSING = Phrase(
    'The model needs further libraries. Install ksr with its extra: `pip install ".[model]"` in its source folder.',
    'Das Modell braucht weitere Bibliotheken. Installiere ksr mit dem Extra: `pip install ".[model]"` im Quellordner.',
)
WILL_DOWNLOAD = Phrase(
    "This downloads {size} MB from huggingface.co: {name} ({licence}).",
    "Das lädt {size} MB von huggingface.co herunter: {name} ({licence}).",
)
CONFIRM = Phrase("Go on? [y/N]", "Fortfahren? [j/N]")
NEEDS_YES = Phrase(
    "Nothing was downloaded, as no answer came. Add --yes to skip the question.",
    "Nichts wurde geladen, weil keine Antwort kam. Mit --yes entfällt die Frage.",
)
FROM_NEEDS_INSTALL = Phrase("--from goes with `ksr model install`.", "--from gehört zu `ksr model install`.")
DOWNLOADING = Phrase("Downloading", "Lade herunter")
COPYING = Phrase("Copying", "Kopiere")
