"""Carrying out a turn: the one asyncio driver, and its parts."""
