"""What the user keeps between runs: settings, drafts, saved sheets and the place in a game."""
