"""Paths, decoding, the strict YAML reader and atomic writes."""
