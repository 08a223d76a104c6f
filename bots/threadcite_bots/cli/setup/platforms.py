"""The steps that connect Telegram and Slack."""

import asyncio

from threadcite_bots.cli.doctor.store import is_serving
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.mistakes import check_telegram_access
from threadcite_bots.dialog.asking import ask, confirm
from threadcite_bots.dialog.form import Form
from threadcite_bots.dialog.printing import say, show
from threadcite_bots.slack.manifest import creation_link


def connect_telegram(form: Form) -> None:
    say("\nTelegram", "bold")
    if not confirm("Set up Telegram?", default=True):
        return
    from threadcite_bots.telegram.doctor import check_token

    say("Send /newbot to https://t.me/BotFather, which replies with a token.")
    if not form.fill(form.field("TELEGRAM_BOT_TOKEN", "Bot token"), check=check_token):
        return
    admits_nobody = any(diagnosis.level.exit_code for diagnosis in check_telegram_access(form.settings))
    if admits_nobody or confirm("Allow someone else to use it?", default=False):
        _allow_on_telegram(form)
    show(check_telegram_access(form.settings))


def connect_slack(form: Form) -> None:
    say("\nSlack", "bold")
    if not confirm("Set up Slack?", default=True):
        return
    from threadcite_bots.slack import doctor

    say("This link creates the app, with its scopes and events. Open it, then choose Install to Workspace.\n")
    say(creation_link())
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


def _allow_on_telegram(form: Form) -> None:
    say("The bot answers only those whom you allow. To be found, send it any message on Telegram.")
    while (answer := ask("Press Enter once it is sent, or type a Telegram id")).lower() != "skip":
        typed = answer.removeprefix("telegram:")
        if typed and not typed.removeprefix("-").isdecimal():
            say("An id is a number, not a @username. `skip` leaves this for later.")
        elif ids := [int(typed)] if typed else _recognised_senders(form):
            allowed = dict.fromkeys([*form.settings.allow, *(f"telegram:{each}" for each in ids)])
            form.save({"THREADCITE_ALLOW": ",".join(allowed)})
            return


def _recognised_senders(form: Form) -> list[int]:
    from threadcite_bots.telegram.doctor import recent_senders

    if is_serving(form.settings):
        say("threadcite serve is running, and replies to that message with your id. Type it here.")
        return []
    try:
        senders = asyncio.run(recent_senders(form.settings))
    except SetupError as error:
        say(f"{error} Type your id, or `skip`: the running bot tells each newcomer theirs.")
        return []
    if not senders:
        say("No private message has arrived yet. `skip` leaves this for later.")
    # Anyone can write to a bot, so the operator has to recognise the name.
    return [each for each, name in senders.items() if confirm(f"Allow {name} (id {each})?", len(senders) == 1)]
