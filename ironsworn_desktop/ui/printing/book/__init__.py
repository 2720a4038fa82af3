"""The chronicle, typeset as a book."""
