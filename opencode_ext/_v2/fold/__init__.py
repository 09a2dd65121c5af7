"""The state of one turn on 2.x. Nothing here has I/O or a clock of its own."""
