"""Markdown, plain text or a PDF, turned into the files of a game folder."""
