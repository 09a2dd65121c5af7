"""Snapshots, diffs, undo and worktrees. This package knows git, and no server.

Everything here blocks, but for `service.py`, which calls the rest in threads.
"""
