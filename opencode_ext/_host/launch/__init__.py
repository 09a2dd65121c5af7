"""Getting opencode's program, and running it as a managed server."""
