"""Work that runs at set times: digests, reminders and alerts, from setting one up to posting it."""
