"""Choosing a game."""

from ksr.phrases import Phrase

UNKNOWN_GAME = Phrase('There is no game "{name}". {fix}', "Ein Spiel „{name}“ gibt es nicht. {fix}")
SEE_GAMES = Phrase("`ksr games` lists them all.", "`ksr games` zeigt alle.")
AMBIGUOUS_GAME = Phrase("Say which rule set: {names}.", "Nenne das Regelwerk: {names}.")
NO_GAME = Phrase(
    "Name a game, or choose one for the evening with `ksr use GAME`. `ksr games` lists them.",
    "Nenne ein Spiel oder wähle eines für den Abend mit `ksr use SPIEL`. `ksr games` zeigt alle.",
)
GAME_GONE = Phrase(
    'The game chosen with `ksr use`, "{name}", is no longer there. Choose another, or run `ksr use --clear`.',
    "Das mit `ksr use` gewählte Spiel „{name}“ gibt es nicht mehr. Wähle ein anderes oder führe `ksr use --clear` aus.",
)
WHICH_GAME = Phrase("Which rule set?", "Welches Regelwerk?")
PICK_NUMBER = Phrase("Type a number from 1 to {count}.", "Tippe eine Zahl von 1 bis {count}.")
SKIPPED = Phrase(
    'The game "{game}" is left out; see `ksr check {game}`. {fault}',
    "Das Spiel „{game}“ wird ausgelassen; siehe `ksr check {game}`. {fault}",
)
IN_USE = Phrase(
    "Tonight's game is {title} ({id}). You can leave out its name now.",
    "Heute wird {title} ({id}) gespielt. Du kannst den Namen jetzt weglassen.",
)
NONE_IN_USE = Phrase(
    "No game is chosen. Choose one with `ksr use GAME`.", "Kein Spiel ist gewählt. Wähle eines mit `ksr use SPIEL`."
)
TONIGHT = Phrase("tonight", "heute")
OWN = Phrase("your own", "eigenes")
EXTRA_WORDS = Phrase(
    '"{words}" is not understood after the game. --help shows what this command takes.',
    "„{words}“ ist hinter dem Spiel unverständlich. --help zeigt, was dieser Befehl annimmt.",
)
CLEAR_ALONE = Phrase("Give either a game or --clear.", "Gib entweder ein Spiel oder --clear an.")
