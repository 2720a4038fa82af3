"""Sheets and chronicles as words, and those words as HTML or Markdown."""
