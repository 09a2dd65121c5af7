"""The logic of sessions, written once for both lines of opencode."""
