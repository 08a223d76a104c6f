"""A group's window of recent talk, which gives a question such as "is that true?" something to refer to."""
