"""From the events of a run to OpenTelemetry spans."""
