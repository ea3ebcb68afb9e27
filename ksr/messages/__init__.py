"""The message catalogue: everything ksr itself says, in English and German, one module per topic."""
