"""What any game's map generator needs. A point is a complex number: x + yj, with y running south."""
