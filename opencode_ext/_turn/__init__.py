"""The parts that the folds of both lines share. They have no I/O and no clock."""
