"""`doctor`."""

import asyncio
from collections.abc import Awaitable

from threadcite_bots.cli.doctor.models import check_models
from threadcite_bots.cli.doctor.search import check_search
from threadcite_bots.cli.doctor.store import check_store, is_serving
from threadcite_bots.cli.doctor.wikipedia import check_wikipedia
from threadcite_bots.cli.running import load_settings
from threadcite_bots.config.diagnosis import Diagnosis, Level
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.mistakes import check_sources, check_telegram_access
from threadcite_bots.config.settings import Settings
from threadcite_bots.dialog.printing import say, show


def examine() -> int:
    """Returns the exit code."""
    findings: list[Diagnosis] = []
    try:
        findings += check_sources()
        settings = load_settings()
    except SetupError as error:
        findings += [Diagnosis(Level.WRONG, problem) for problem in str(error).splitlines()]
        _section("Settings", findings)
        say("\nPut that right, and run threadcite doctor again to check the rest.")
        return Level.WRONG.exit_code
    if not (settings.telegram_bot_token or _uses_slack(settings)):
        text = "Neither Slack nor Telegram is set up, so the bot works only in the terminal."
        findings.append(Diagnosis(Level.WARNING, text, "Run threadcite setup to connect one."))
    _section("Settings", findings or [Diagnosis(Level.OK, "Every value is valid.")])
    findings += asyncio.run(_check_services(settings))
    problems = sum(bool(finding.level.exit_code) for finding in findings)
    say(f"\nProblems to put right: {problems}." if problems else "\nNothing is broken.")
    return max(finding.level.exit_code for finding in findings)


async def _check_services(settings: Settings) -> list[Diagnosis]:
    # First, and alone: importing the operator's tools would use up the other checks' time.
    _section("Store and tools", assembled := await check_store(settings))
    checks: dict[str, Awaitable[list[Diagnosis]]] = {
        "Models": check_models(settings),
        "Wikipedia": check_wikipedia(settings),
        "Web search": check_search(settings),
    }
    if _uses_slack(settings):
        from threadcite_bots.slack.doctor import check_slack

        checks["Slack"] = check_slack(settings)
    if settings.telegram_bot_token:
        from threadcite_bots.telegram.doctor import check_telegram

        checks["Telegram"] = _with(
            check_telegram(settings, lambda: is_serving(settings)), check_telegram_access(settings)
        )
    running = {title: asyncio.ensure_future(check) for title, check in checks.items()}
    for title, task in running.items():
        _section(title, await task)
    return [*assembled, *(finding for task in running.values() for finding in task.result())]


async def _with(check: Awaitable[list[Diagnosis]], more: list[Diagnosis]) -> list[Diagnosis]:
    return await check + more


def _uses_slack(settings: Settings) -> bool:
    return bool(settings.slack_bot_token or settings.slack_app_token)


def _section(title: str, findings: list[Diagnosis]) -> None:
    if findings:
        say(title, "bold")
        show(findings)
