"""Turns `spec/` into `generated/`: overrides, normalising, then openapi-python-client."""
