"""The parts that the folds of both versions share. They have no I/O and no clock."""
