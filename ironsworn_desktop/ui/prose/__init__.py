"""The editor in which all prose is written: Markdown, styled as it is typed, with links and spelling."""
