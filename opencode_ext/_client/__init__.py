"""The async client and its sync face."""
