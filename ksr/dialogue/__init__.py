"""Score entry and the table prompt, with their input and output passed in."""
