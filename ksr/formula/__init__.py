"""The formula language of sheets: whole numbers and lists of them, checked first and never run by eval."""
