"""Small helpers that know nothing of opencode."""
