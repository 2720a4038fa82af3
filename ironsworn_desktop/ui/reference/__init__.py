"""The rules summary that F1 shows."""
