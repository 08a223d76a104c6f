"""The operator's settings, the logging that they choose, and what is said when they are wrong."""
