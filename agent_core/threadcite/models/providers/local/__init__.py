"""The built-in model, which runs on this machine."""
