"""The store and the tools, checked by putting the assistant together."""

import logging
from contextlib import suppress
from pathlib import Path

from threadcite.log.events import Completion
from threadcite.models.base import Model, ModelError, OnDraft, Prompt, ignore_draft
from threadcite.store import StoreError
from threadcite.store.database import Damaged
from threadcite.store.inspection import damage
from threadcite_bots.app import Assistant
from threadcite_bots.cli.doctor.models import model_specs
from threadcite_bots.config.diagnosis import Diagnosis, Level
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.logs import OWN_TOOLS
from threadcite_bots.config.settings import Settings


class _NoModel(Model):
    """The models have a check of their own, and a fault in theirs must not hide one here."""

    def __init__(self, settings: Settings) -> None:
        self.name = "none"
        with suppress(ValueError):
            self.name = model_specs(settings)[0]  # The built-in model is offered fewer tools.

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        raise ModelError("unavailable", self.name)


class _Complaints(logging.Handler):
    """An MCP server's faults are only logged, since the bot goes on without it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.diagnoses: list[Diagnosis] = []

    def emit(self, record: logging.LogRecord) -> None:
        level = Level.BROKEN if record.levelno >= logging.ERROR else Level.WARNING
        self.diagnoses.append(Diagnosis(level, record.getMessage()))


async def check_store(settings: Settings) -> list[Diagnosis]:
    complaints, logger = _Complaints(), logging.getLogger(OWN_TOOLS)
    logger.addHandler(complaints)
    logger.propagate = False
    return [*await _assemble(settings), *complaints.diagnoses]


async def _assemble(settings: Settings) -> list[Diagnosis]:
    erasing_nothing = settings.model_copy(update={"retention_days": None})
    try:
        async with Assistant(erasing_nothing, model=_NoModel(settings)) as assistant:
            if faults := await damage(assistant.runtime.store):
                raise Damaged(f"The store at {settings.database} is damaged: {'; '.join(faults)}.")
            await assistant.runtime.store.probe()
            tools = ", ".join(assistant.runtime.agent.tools) or "none"
    except SetupError as error:
        return [Diagnosis(Level.WRONG, str(error))]
    except Damaged as error:
        remedy = "Stop threadcite, keep a copy of the store, and restore a backup: see docs/operating.md."
        return [Diagnosis(Level.BROKEN, str(error), remedy)]
    except StoreError as error:
        what = "a file" if isinstance(settings.database, Path) else "a running server, and a database"
        return [Diagnosis(Level.BROKEN, str(error), f"THREADCITE_DATABASE must name {what} that this user can write.")]
    return [
        Diagnosis(Level.OK, f"{settings.database} can be read and written."),
        Diagnosis(Level.OK, f"Tools: {tools}."),
    ]
