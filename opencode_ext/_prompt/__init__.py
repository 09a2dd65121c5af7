"""What the caller asks for: options, files and the output type."""
