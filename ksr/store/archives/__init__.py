"""ZIP archives: one that shares games, and a backup of everything."""
