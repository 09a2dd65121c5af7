"""All that comes before a prompt: finding its session, checking it, and setting the rules."""
