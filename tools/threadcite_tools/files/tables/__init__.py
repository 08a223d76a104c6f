"""Turns the cells of a sheet into a typed table, and says what it had to assume."""
