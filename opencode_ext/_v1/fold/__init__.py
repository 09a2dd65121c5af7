"""The state of one 1.x turn: a fold with no I/O and no clock of its own."""
