"""What the folds of all back ends share. Nothing here has I/O or a clock of its own."""
