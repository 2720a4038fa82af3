"""The words by which players mean the classic moves."""
