"""The store, and the assistant that is put together around it."""

from filelock import FileLock, Timeout

from threadcite.events import Completion
from threadcite.models.base import Model, ModelError, OnDraft, Prompt, ignore_draft
from threadcite.store import StoreError
from threadcite_bots.app import Assistant
from threadcite_bots.errors import SetupError
from threadcite_bots.findings import Finding, Level
from threadcite_bots.settings import Settings


class _NoModel(Model):
    """The models have a check of their own, and a fault in theirs must not hide one here."""

    name = "none"

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        raise ModelError("unavailable", self.name)


async def check_store(settings: Settings) -> list[Finding]:
    """Assembling the assistant checks THREADCITE_TOOLS too."""
    erasing_nothing = settings.model_copy(update={"retention_days": None})
    try:
        async with Assistant(erasing_nothing, model=_NoModel()) as assistant:
            await assistant.runtime.store.memorise("doctor", "")
    except SetupError as error:
        return [Finding(Level.WRONG, str(error))]
    except StoreError as error:
        return [Finding(Level.BROKEN, str(error), "THREADCITE_DATABASE must name a file that this user can write.")]
    return [Finding(Level.OK, f"{settings.database} can be read and written.")]


def is_serving(settings: Settings) -> bool:
    try:
        with FileLock(settings.duty_lock, blocking=False):
            return False
    except Timeout:
        return True
    except OSError:  # Then `serve` could not have taken the lock either.
        return False
