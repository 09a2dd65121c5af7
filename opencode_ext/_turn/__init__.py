"""The state of one turn: a fold with no I/O and no clock of its own."""
