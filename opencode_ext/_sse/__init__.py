"""An event stream on any server: bytes to frames, reconnecting, and the heartbeat watchdog."""
