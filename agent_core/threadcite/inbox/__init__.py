"""Work as it is stored: messages that wait for a reply, and digests that wait for their time."""
