"""The pages for the phones at the table, and the server that hands them out."""
