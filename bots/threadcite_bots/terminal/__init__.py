"""The terminal as a platform: its adapter, its prompt, and how it draws answers and progress."""
