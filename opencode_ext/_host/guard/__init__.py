"""What the plugin asks about: calls of tools, their output, and calls of the model."""
