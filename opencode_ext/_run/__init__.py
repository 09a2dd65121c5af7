"""A run on any server: its tasks, its handlers and hooks, and its clean-up."""
