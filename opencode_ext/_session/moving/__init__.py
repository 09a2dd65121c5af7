"""Exporting a conversation, and restoring it on any server."""
