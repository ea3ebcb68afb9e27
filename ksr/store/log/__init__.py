"""The play log: one YAML file for each play, with its entries and its result."""
