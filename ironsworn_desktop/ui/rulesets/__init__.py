"""The parts that one game or expansion adds to the panes."""
