"""Table states and results."""

from ksr.phrases import Phrase

FINAL_SCORING = Phrase("Final scoring", "Schlusswertung")
ADJUSTMENT = Phrase("Adjustment", "Korrektur")
ADJUSTMENT_HELP = Phrase("Points from house rules, plus or minus.", "Punkte aus Hausregeln, plus oder minus.")
