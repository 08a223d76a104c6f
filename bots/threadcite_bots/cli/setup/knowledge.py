"""The step that offers to index what the team knows, and to embed it."""

import sys

from threadcite.knowledge.embeddings.base import local_is_installed
from threadcite.models.registry import needs_extra
from threadcite_bots.cli.doctor.knowledge import check_embeddings, where_passages_go
from threadcite_bots.config.settings import Settings
from threadcite_bots.dialog.asking import confirm
from threadcite_bots.dialog.form import Field, Form
from threadcite_bots.dialog.printing import say, show

_KNOWLEDGE, _EMBEDDINGS = "THREADCITE_KNOWLEDGE", "THREADCITE_EMBEDDINGS"


def offer_knowledge(form: Form) -> None:
    """Ask for the sources, and say where their text goes. Only a terminal is asked, as piped answers lack a line."""
    say("\nTeam knowledge", "bold")
    say(f"The bot can answer from the Slack channels that it is in, folders and sites. {_KNOWLEDGE} names them,")
    say(f"and {_EMBEDDINGS} can add search by meaning. The passages that it finds go to the model's provider.")
    if sys.stdin.isatty() and confirm("Index what the team knows?", default=bool(form.settings.knowledge)):
        usual = "slack" if form.settings.slack_bot_token else ""
        if form.fill(form.field(_KNOWLEDGE, "slack, folders and sites' addresses, with commas between", usual)):
            _offer_embeddings(form)
    if form.settings.knowledge:
        show(where_passages_go(form.settings))


def _offer_embeddings(form: Form) -> None:
    say("Embeddings find a passage that says the same in other words, or in another language. `local` downloads")
    say("220 MB and sends nothing anywhere. With gemini:ID or openai:ID, every passage is sent to that provider.")
    if not local_is_installed():
        say(f"`local` {needs_extra('embeddings')}.")
    if confirm("Use embeddings?", default=bool(form.settings.embeddings) or local_is_installed()):
        form.fill(Field(_EMBEDDINGS, "local, gemini:ID or openai:ID", _usual(form.settings)), check=check_embeddings)
    elif form.settings.embeddings:
        form.save({_EMBEDDINGS: "off"})


def _usual(settings: Settings) -> str:
    if settings.embeddings or local_is_installed():
        return settings.embeddings or "local"
    if settings.gemini_api_key:
        return "gemini:gemini-embedding-2"
    return "openai:text-embedding-3-small" if settings.openai_api_key else ""
