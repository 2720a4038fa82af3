"""The keys of Sundered Isles among a campaign's options."""

SUNDERED_ISLES = "sundered_isles"
ISLES_CARDS = "sundered_isles_cards"  # its cards and tables alone, mixed into plain Starforged
TREASURE = "treasure"  # the switch of its ledger
CURSED_DIE = "cursed_die"  # the switch of the die that is thrown beside an oracle's
