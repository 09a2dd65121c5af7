"""The parts of `opencode_ext.ag_ui`, which use the public API alone."""
