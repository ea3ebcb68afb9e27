"""Table states, and what a sheet makes of them: rows, ranks and notices."""
