"""The World tab: truths, atlas, bestiary, people and places, and clocks."""
