"""The one address of a managed server. Every request to opencode passes through here."""
