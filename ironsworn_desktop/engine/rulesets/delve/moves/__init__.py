"""The outcomes of Delve's moves."""
