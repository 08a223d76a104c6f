"""Diagnoses the store and the tools, by starting an assistant."""

import logging
import sys
from contextlib import suppress
from logging.handlers import BufferingHandler
from pathlib import Path

from threadcite.log.events import Completion
from threadcite.models.base import Model, ModelError, OnDraft, Prompt, ignore_draft
from threadcite.store import StoreError
from threadcite.store.database import Damaged
from threadcite.store.inspection import damage
from threadcite_bots.app import Assistant
from threadcite_bots.cli.doctor.models import model_specs
from threadcite_bots.config.diagnosis import Diagnosis, broken, ok, warning, wrong
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.logs import OWN_TOOLS
from threadcite_bots.config.settings import Settings


class _NoModel(Model):
    """A stand-in that never answers, so that a wrong model setting cannot hide a fault in the store or the tools."""

    def __init__(self, settings: Settings) -> None:
        self.name = "none"
        with suppress(ValueError):
            self.name = model_specs(settings)[0]  # The built-in model is offered fewer tools.

    async def generate(self, prompt: Prompt, on_draft: OnDraft = ignore_draft) -> Completion:
        raise ModelError("unavailable", self.name)


async def check_store(settings: Settings) -> list[Diagnosis]:
    """Start an assistant and report on its store and tools. An MCP server's faults are only logged, so read the log."""
    logged, logger = BufferingHandler(sys.maxsize), logging.getLogger(OWN_TOOLS)
    logged.setLevel(logging.WARNING)
    logger.addHandler(logged)
    logger.propagate = False
    diagnoses = await _assemble(settings)
    return diagnoses + [(broken if r.levelno >= logging.ERROR else warning)(r.getMessage()) for r in logged.buffer]


async def _assemble(settings: Settings) -> list[Diagnosis]:
    erasing_nothing = settings.model_copy(update={"retention_days": None})
    try:
        async with Assistant(erasing_nothing, model=_NoModel(settings)) as assistant:
            if faults := await damage(assistant.runtime.store):
                raise Damaged(f"The store at {settings.database} is damaged: {'; '.join(faults)}.")
            await assistant.runtime.store.probe()
            unused = () if await assistant.index.is_in_use() else ("team_search",)
            tools = ", ".join(name for name in assistant.runtime.agent.tools if name not in unused) or "none"
    except SetupError as error:
        return [wrong(str(error))]
    except Damaged as error:
        remedy = "Stop threadcite, keep a copy of the store, and restore a backup: see docs/operating.md."
        return [broken(str(error), remedy)]
    except StoreError as error:
        what = "a file" if isinstance(settings.database, Path) else "a running server, and a database"
        return [broken(str(error), f"THREADCITE_DATABASE must name {what} that this user can write.")]
    return [ok(f"{settings.database} can be read and written."), ok(f"Tools: {tools}.")]
