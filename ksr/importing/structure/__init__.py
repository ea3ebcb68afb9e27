"""Finding the title, the chapters, the rules and the checklist in a `Manuscript`, whichever reader made it."""
