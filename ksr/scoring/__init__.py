"""A scoring as a set of cells (`form`, `session`), and the typed lines that fill them (`dialogue`)."""
