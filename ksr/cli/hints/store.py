from ksr.phrases import Phrase

ID_BUILT_IN = Phrase("`ksr add` takes it as --id.", "`ksr add` nimmt sie mit --id an.")
ID_TAKEN = Phrase(
    "`ksr add` takes --id, or --replace, which keeps a copy.",
    "`ksr add` kennt --id, und --replace, das eine Kopie behält.",
)
