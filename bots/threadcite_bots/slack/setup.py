"""The link that opens Slack's "create an app" page with our manifest filled in."""

import json
from importlib.resources import files
from urllib.parse import quote

from threadcite_bots.dialog.form import Form
from threadcite_bots.dialog.printing import say
from threadcite_bots.slack import doctor


def connect(form: Form) -> None:
    say("This link creates the app, with its scopes and events. Open it, then choose Install to Workspace.\n")
    say(_creation_link())
    say(f"\n{doctor.BOT_TOKEN_PLACE}")
    if not form.fill(form.field("SLACK_BOT_TOKEN", "Bot token"), check=doctor.check_bot_token):
        return
    say(doctor.APP_TOKEN_PLACE)
    form.fill(form.field("SLACK_APP_TOKEN", "App-level token"), check=doctor.check_event_source)
    if not form.settings.slack_app_token:
        say(f"Without one, Slack has to reach this machine by HTTP. {doctor.SIGNING_SECRET_PLACE}")
        form.fill(form.field("SLACK_SIGNING_SECRET", "Signing secret"), check=doctor.check_event_source)
    if form.settings.slack_app_token or form.settings.slack_signing_secret:
        say("Message the bot directly, or /invite it to a channel and mention it.")
    else:
        say("threadcite serve will not start until one of the two is set, or SLACK_BOT_TOKEN is removed.", "yellow")


def _creation_link() -> str:
    manifest = json.loads(files("threadcite_bots.slack").joinpath("manifest.json").read_text(encoding="utf-8"))
    encoded = quote(json.dumps(manifest, separators=(",", ":")), safe="")
    return f"https://api.slack.com/apps?new_app=1&manifest_json={encoded}"
