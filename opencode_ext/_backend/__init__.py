"""What the back ends of both lines of opencode share. Nothing here knows a route or an event."""
