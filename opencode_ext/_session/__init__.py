"""The logic of sessions, written once for both major versions of opencode."""
