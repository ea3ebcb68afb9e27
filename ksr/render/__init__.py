"""Views of results: terminal, JSON, Markdown and PDF."""
