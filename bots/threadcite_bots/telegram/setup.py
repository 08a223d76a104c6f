"""The steps that connect Telegram and Slack."""

import asyncio

from threadcite_bots.config.errors import SetupError
from threadcite_bots.dialog.asking import ask, confirm
from threadcite_bots.dialog.form import Form
from threadcite_bots.dialog.printing import say, show
from threadcite_bots.telegram.doctor import check_access, check_token, is_serving, recent_senders


def connect(form: Form) -> None:
    say("Send /newbot to https://t.me/BotFather, which replies with a token.")
    if not form.fill(form.field("TELEGRAM_BOT_TOKEN", "Bot token"), check=check_token):
        return
    admits_nobody = any(diagnosis.level.exit_code for diagnosis in check_access(form.settings))
    if admits_nobody or confirm("Allow someone else to use it?", default=False):
        _allow_on_telegram(form)
    show(check_access(form.settings))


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
