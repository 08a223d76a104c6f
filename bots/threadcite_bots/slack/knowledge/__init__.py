"""Keeps Slack's channels in the team's index: a connector reads their history, and events keep it current."""

from threadcite.knowledge import Connector, Index
from threadcite_bots.config.settings import Settings


def connector(settings: Settings, index: Index) -> Connector:
    """Return the connector for the entry `slack` in THREADCITE_KNOWLEDGE."""
    from threadcite_bots.slack.knowledge.history import SlackHistory

    return SlackHistory(settings, index)
