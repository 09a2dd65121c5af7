"""What we start: a launched server, and Python tools."""
