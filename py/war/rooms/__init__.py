"""Private online rooms. docs/protocol.md describes what they say on the wire."""
