"""Work as it is stored: messages that wait for a reply, and digests and reminders that wait for their time."""
