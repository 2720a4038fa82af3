"""The campaign file: one SQLite database with the records, the journal and the undo history."""
