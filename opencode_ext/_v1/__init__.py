"""The back end for opencode 1.x: its routes, its events, and its way of running a turn."""
