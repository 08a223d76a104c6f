"""The error for anything that the operator has to put right."""


class SetupError(Exception):
    """A setting, key or token is wrong. The message names it and says what to do."""
