"""The sheet's shapes, drawn the same on screen and on paper."""
