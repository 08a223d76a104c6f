"""The step that offers a judge."""

import sys

from threadcite_bots.cli.doctor.models import check_model, model_specs
from threadcite_bots.config.diagnosis import Diagnosis
from threadcite_bots.config.settings import Settings
from threadcite_bots.dialog.asking import confirm
from threadcite_bots.dialog.form import Field, Form
from threadcite_bots.dialog.printing import say

_JUDGE = "THREADCITE_JUDGE"


def offer_judge(form: Form) -> None:
    """Say what a judge does and costs. It is asked for only at a terminal, as piped answers have no line for it."""
    if not (form.settings.model or form.settings.gemini_api_key):
        return
    say("\nJudge", "bold")
    say("The free checks compare figures, quotations and wording with the sources. A judge is a model that reads")
    say(f"meaning too. It adds one call, and its delay, to each answer with sources. {_JUDGE} names it.")
    if not sys.stdin.isatty():
        return
    present = ",".join(form.settings.judge)
    if confirm("Use a judge?", default=bool(present)):
        cheapest = model_specs(form.settings)[-1]  # A fallback is usually the cheaper model.
        form.fill(Field(_JUDGE, "The judge, as PROVIDER:ID", present or cheapest), check=_check)
    elif present:
        form.save({_JUDGE: "off"})


async def _check(settings: Settings) -> list[Diagnosis]:
    return [diagnosis for spec in settings.judge for diagnosis in await check_model(spec, settings)]
