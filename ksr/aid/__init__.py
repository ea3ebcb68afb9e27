"""The printable player aid, as PDF and as Markdown."""
