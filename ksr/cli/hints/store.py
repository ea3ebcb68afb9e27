from ksr.phrases import Phrase

ID_BUILT_IN = Phrase(
    "`ksr add` takes it as --id. If this is the publisher's rulebook, add it with `--to {id} --kind rulebook`.",
    "`ksr add` nimmt sie mit --id an. Ist es das Regelheft des Verlags, nimm `--to {id} --kind rulebook`.",
)
ID_TAKEN = Phrase(
    "`ksr add` takes --id, or --replace, which keeps a copy.",
    "`ksr add` kennt --id, und --replace, das eine Kopie behält.",
)
IS_PLAY_LOG = Phrase("`ksr history --import FILE` takes them in.", "`ksr history --import DATEI` nimmt sie auf.")
