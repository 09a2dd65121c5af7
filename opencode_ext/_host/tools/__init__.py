"""Offering Python functions to the server as tools."""
