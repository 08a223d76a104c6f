"""How far Slack's history has been read. It is the connector's cursor."""

from pydantic import BaseModel, Field


class ChannelProgress(BaseModel):
    """One channel's part of the progress."""

    read: float = 0
    """When the last complete reading of its whole history began."""
    checked: float = 0
    """When its latest messages were last read."""
    began: float = 0
    """When the reading that is under way began; 0 if none is."""
    reached: str = ""
    """The `ts` of the oldest message that this reading has dealt with."""
    has_entries: bool = False
    problems: dict[str, str] = Field(default_factory=dict)
    """Why each of its files, or the channel itself, could not be read."""


class Progress(BaseModel):
    """The progress in every channel. A round reads each one's whole history once."""

    round: int = 0
    began: float = 0
    """When the latest round began."""
    is_finished: bool = True
    channels: dict[str, ChannelProgress] = Field(default_factory=dict)
