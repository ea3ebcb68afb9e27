from ksr.phrases import Phrase

NO_ADDRESS = Phrase("Or name the address with --host.", "Oder nenne die Adresse mit --host.")
NOT_OUR_ADDRESS = Phrase("Leave out --host, and ksr chooses one.", "Lass --host weg, dann wählt ksr eine.")
PORT_TAKEN = Phrase(
    "Stop the other `ksr serve`, or add --port 0 to take a free port.",
    "Beende das andere `ksr serve`, oder nimm mit --port 0 einen freien Port.",
)
