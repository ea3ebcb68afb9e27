"""One module for each tab. A page takes a `Visit` and gives a response."""
