"""What the user keeps between runs: settings, drafts, saved sheets, own games and the place in a game."""
