"""Results as JSON-ready data: the shapes that scripts rely on."""
