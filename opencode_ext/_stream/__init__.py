"""The shared event stream: bytes to frames, frames to events, events to listeners."""
