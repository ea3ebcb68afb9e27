"""The printed player aid. Only this package imports reportlab."""
