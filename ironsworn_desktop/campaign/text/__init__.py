"""The campaign's text: Markdown, links, search, and an entry's wording."""
