"""What teaches a game, as far as every game shares it: hints, terms, the summary and a first adventure."""
