"""Permissions, paths and wildcards, for the client and the host alike."""
