"""What turns do to files: their snapshots, diffs, undo and worktrees."""
