"""From the letters on a page to lines, tables and paragraphs in reading order, each with its role."""
