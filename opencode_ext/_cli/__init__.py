"""The parts of the command `opencode-ext`."""
