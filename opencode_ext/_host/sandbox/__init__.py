"""The sandbox of the agent's shell, through bubblewrap, and the same limits for its file tools."""
