"""Snapshots, diffs, undo and worktrees. This package knows git, and no server.

Everything here blocks, so the event loop calls it in a thread.
"""
