"""The sheet on paper: laid out once, then previewed, printed or saved."""
