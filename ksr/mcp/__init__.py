"""The front for chat apps: a Model Context Protocol server."""
