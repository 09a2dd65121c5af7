"""The back end for opencode 2.x: its routes, its events, and the fold of its turns."""
