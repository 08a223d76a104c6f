"""What a provider's model is built from."""

from dataclasses import dataclass, field

from threadcite.models.options import ModelOptions


@dataclass(frozen=True)
class Entry:
    """One entry of THREADCITE_MODEL, with its provider's key and address. `registry.read_entry` makes one."""

    name: str
    """The entry as written, such as `openai:gpt-5`."""
    model_id: str
    """What the provider calls the model, such as `gpt-5`."""
    options: ModelOptions
    key: str | None = field(default=None, repr=False)
    address: str = ""
    last: bool = True
    """Whether no other model follows it in the list."""

    @property
    def prefix(self) -> str:
        return self.name.partition(":")[0]
