"""Choosing a game."""

from ksr.phrases import Phrase

UNKNOWN_GAME = Phrase('There is no game "{name}". {fix}', "Ein Spiel „{name}“ gibt es nicht. {fix}")
NOT_ON_SHELF = Phrase("None on the shelf has a similar name.", "Keines im Regal heißt so ähnlich.")
AMBIGUOUS_GAME = Phrase("Say which rule set: {names}.", "Nenne das Regelwerk: {names}.")
NO_GAME = Phrase(
    "Name a game, or choose one for the evening with `ksr use GAME`. `ksr games` lists them.",
    "Nenne ein Spiel oder wähle eines für den Abend mit `ksr use SPIEL`. `ksr games` zeigt alle.",
)
GAME_GONE = Phrase(
    'Tonight\'s game, "{name}", is no longer there.', "Das Spiel des Abends, „{name}“, gibt es nicht mehr."
)
WHICH_GAME = Phrase("Which rule set?", "Welches Regelwerk?")
PICK_NUMBER = Phrase("Type a number from 1 to {count}.", "Tippe eine Zahl von 1 bis {count}.")
SKIPPED = Phrase('The game "{game}" is left out. {fault}', "Das Spiel „{game}“ wird ausgelassen. {fault}")
IN_USE = Phrase(
    "Tonight's game is {title} ({id}). You can leave out its name now.",
    "Heute wird {title} ({id}) gespielt. Du kannst den Namen jetzt weglassen.",
)
NONE_IN_USE = Phrase(
    "No game is chosen. Choose one with `ksr use GAME`.", "Kein Spiel ist gewählt. Wähle eines mit `ksr use SPIEL`."
)
TONIGHT = Phrase("tonight", "heute")
OWN = Phrase("your own", "eigenes")
PREPARED = Phrase("prepared", "vorbereitet")
EXTRA_WORDS = Phrase(
    '"{words}" is not understood after the game. --help shows what this command takes.',
    "„{words}“ ist hinter dem Spiel unverständlich. --help zeigt, was dieser Befehl annimmt.",
)
CLEAR_ALONE = Phrase("Give either a game or --clear.", "Gib entweder ein Spiel oder --clear an.")
