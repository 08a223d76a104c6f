"""A thread's state: its append-only log of events, and what is read from that log."""
