"""Fitting and measuring the search. This package is for developers, and is not shipped."""
