from ksr.phrases import Phrase

INSTALL_AGAIN = Phrase(
    "Repair it with `ksr model install`, or do without it: `ksr model remove`.",
    "Repariere es mit `ksr model install` oder verzichte darauf: `ksr model remove`.",
)
DOWNLOAD_AGAIN = Phrase(
    "`ksr model install --from FOLDER` takes one.", "`ksr model install --from ORDNER` nimmt eine an."
)
