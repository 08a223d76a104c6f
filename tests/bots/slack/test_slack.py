"""What only Slack has: streams, sessions, channel history, catching up, and HTTP delivery."""

import asyncio
import math
import time
from contextlib import aclosing

import pytest

from tests.harness import Bot, after, echo, free_port, last_question, observations, prompt_text, steps, texts, visible
from tests.platforms.replies import PARAGRAPHS, SUM, behind_a_placeholder, containing, paragraphs_shown
from threadcite.inbox.messages import Address
from threadcite.runtime.delivery import placeholder
from threadcite_bots.slack.api import SlackApi, new_client
from threadcite_bots.slack.outbound.adapter import SlackAdapter
from threadcite_bots.slack.people import People

DAY = 86_400


@pytest.fixture
def platform(slack):
    return slack


async def test_a_stream_shows_task_cards_and_the_session_follows_the_run(bot, platform, model, monkeypatch):
    monkeypatch.setattr(placeholder, "_GRACE_SECONDS", 20)  # An answer that overtook a slow card would be an edit.
    gate = asyncio.Event()
    model.script = steps(SUM, after(gate, [("parameter_query", {"question": "Which unit?"})]), "320 m")
    asked = await platform.say("how much?", chat="team", mention=True)
    stream = (await platform.until(platform.bot_messages))[0]
    await platform.until(lambda: [task["status"] for task in stream.tasks] == ["complete"])
    assert (stream.streaming, stream.tasks[0]["title"]) == (True, "Calculating: 828 - 508")
    await platform.until(lambda: platform.status(asked) == "processing")
    gate.set()
    await bot.settled()
    assert platform.status(asked) == "suspended"
    assert not platform.called("chat.update")
    await platform.say("metres", reply_to=asked)
    await bot.settled()
    assert platform.status(asked) == "active"
    assert texts(platform) == ["Which unit?", "320 m"]
    assert "error" not in [task["status"] for message in platform.messages for task in message.tasks]


async def test_an_answer_that_took_no_step_keeps_no_card(bot, platform, model):
    model.script = behind_a_placeholder(platform, echo)
    await platform.say("ping")
    await bot.settled()
    assert [(message.text, message.tasks) for message in platform.bot_messages()] == [("Answer to ping", [])]
    assert platform.called("chat.startStream")[0]["chunks"]


@pytest.mark.parametrize("comment", ["Is this so?", ""])
async def test_a_forwarded_message_is_read_with_its_files(bot, platform, model, comment):
    file = platform.attach("plan.txt", b"Ship in May.", "text/plain")
    forward = {"is_share": True, "from_url": "https://example.slack.com/archives/C1/p1", "author_name": "Bob"}
    preview = {"from_url": "https://example.com/", "text": "A preview"}
    await platform.say(comment, attachments=[forward | file | {"text": "R&amp;D is late"}, preview])
    await bot.settled()
    asked = last_question(model.requests[0])
    assert ("Bob: R&D is late" in asked, "plan.txt" in asked, "A preview" in asked) == (True, True, False)


async def test_a_message_forwarded_during_a_run_joins_it(bot, platform, model):
    gate = asyncio.Event()
    model.script = steps(after(gate, SUM), "320")
    asked = await platform.say("how much?")
    await platform.until(lambda: model.requests)
    await platform.say("see this", reply_to=asked, attachments=[{"is_share": True, "text": "It is 828"}])
    await platform.until(lambda: not platform.unacknowledged)
    gate.set()
    await bot.settled()
    assert ("It is 828" in last_question(model.requests[1]), texts(platform)) == (True, ["320"])


async def test_a_file_of_ours_is_never_taken_for_a_lost_placeholder(bot, platform, model):
    model.script = after(asyncio.Event(), "")
    platform.fail("chat.startStream", 500)
    asked = await platform.say("ping", chat="team", mention=True)
    await platform.until(lambda: model.requests and platform.called("chat.startStream"))
    await bot.stop()
    # As the report does that a question has waited behind.
    platform.stored_files["F1"] = b"A report", "text/plain"
    platform.api_files_completeUploadExternal([{"id": "F1"}], asked.chat_id, asked.id)
    model.script = echo
    await bot.start()
    await bot.settled()
    assert [(m.file, m.text) for m in platform.bot_messages()] == [(b"A report", ""), (b"", "Answer to ping")]


async def test_a_reply_waits_while_the_app_is_uninstalled(bot, platform):
    platform.refuse_streams = True
    for method in ("chat.postMessage", "chat.update"):
        platform.fail(method, "account_inactive", when=containing("Answer to"))
    await platform.say("ping")
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


@pytest.mark.parametrize("trouble", ["refused", "throttled", "expired", "no agent features"])
async def test_without_a_stream_the_answer_comes_by_edit(bot, platform, model, trouble):
    gate = asyncio.Event()

    async def slowly():
        yield f"{PARAGRAPHS[0]}\n\n{PARAGRAPHS[1]}"
        await gate.wait()
        yield "\n\n" + "\n\n".join(PARAGRAPHS[2:7])

    model.script = [slowly()]
    platform.refuse_streams = trouble in ("refused", "no agent features")
    if trouble == "throttled":
        platform.fail("chat.startStream", 429, retry_after=60)
    if trouble == "no agent features":
        platform.fail("agents.sessions.setStatus", "feature_disabled", math.inf)
    await platform.say("ping")
    await platform.until(lambda: paragraphs_shown(platform) == [0])
    platform.expire_streams()
    gate.set()
    await bot.settled()
    assert paragraphs_shown(platform) == list(range(7))
    assert len(platform.bot_messages()) == 1


async def test_the_stop_button_stops_the_askers_run_only(bot, platform, model):
    gate = asyncio.Event()
    model.script = after(gate, echo)
    asked = await platform.say("slow", chat="team", mention=True)
    await platform.until(lambda: model.requests and platform.bot_messages())
    await platform.press_stop(asked)
    await bot.settled()
    assert (texts(platform), platform.status(asked)) == (["Stopped."], "active")

    await platform.say("again", reply_to=asked)
    await platform.until(lambda: len(model.requests) == 2 and len(platform.bot_messages()) == 2)
    await platform.press_stop(asked, user="bob")
    await platform.answer("Only the person who asked")
    gate.set()
    assert await platform.answer("Answer to again")


async def test_opening_the_agent_view_suggests_prompts_in_the_persons_language(bot, platform):
    platform.person("alice", locale="pt-BR")
    await platform.open_home()
    prompts = await platform.until(lambda: platform.prompts.get("@alice"))
    assert prompts[-1]["message"] == "ajuda"


async def test_follow_ups_need_no_mention_until_someone_else_joins(bot, platform, model):
    asked = await platform.say("one", chat="team", mention=True)
    await bot.settled()
    await platform.say("two", reply_to=asked)
    await bot.settled()
    await platform.say("I doubt that", user="bob", reply_to=asked)
    await platform.say("why, Bob?", reply_to=asked)
    await bot.settled()
    assert texts(platform) == ["Answer to one", "Answer to two"]
    await platform.say("is @bob right?", reply_to=asked, mention=True)
    await bot.settled()
    assert last_question(model.requests[-1]).endswith("Bob: I doubt that\nAlice: why, Bob?\n\nAlice: is @Bob right?")


async def test_a_long_existing_thread_is_read_across_pages_and_counts_as_a_conversation(bot, platform, model):
    platform.page_size = 3
    post = await platform.say("the root", user="bob", chat="team")
    for n in range(7):
        await platform.say(f"remark {n}", user="carol", reply_to=post)
    await platform.say("sum up", reply_to=post, mention=True)
    await bot.settled()
    expected = "\n".join(["Bob: the root", *(f"Carol: remark {n}" for n in range(7))])
    assert expected in last_question(model.requests[0])
    await platform.say("thanks, all", reply_to=post)
    await bot.settled()
    assert len(model.requests) == 1


@pytest.mark.stores("sqlite")
@pytest.mark.parametrize("page_size", [1000, 150])
async def test_of_a_thread_of_thousands_the_latest_replies_are_read(bot, platform, model, page_size):
    platform.page_size = page_size
    post = await platform.say("the root", user="bob", chat="team")
    for n in range(2_300):
        await platform.say(f"remark {n}", user="carol", reply_to=post, deliver=False)
    await platform.say("sum up", reply_to=post, mention=True)
    await bot.settled()
    expected = "\n".join(["Bob: the root", *(f"Carol: remark {n}" for n in range(2_240, 2_300))])
    assert expected in last_question(model.requests[0])


@pytest.mark.stores("sqlite")
async def test_in_a_group_dm_a_mention_added_by_an_edit_is_answered(bot, platform):
    platform.group_dms.add("trio")
    await platform.edit(await platform.say("ping", chat="trio"), "@threadcite ping")
    await bot.settled()
    assert texts(platform) == ["Answer to ping"]


@pytest.mark.stores("sqlite")
async def test_a_colleague_from_a_sibling_workspace_is_a_member_and_one_from_another_grid_is_not(bot, platform, model):
    platform.enterprise = "E0OURS"
    await bot.restart(THREADCITE_ALLOW="")
    platform.person("carol", team_id="T0SIBLING", enterprise_user={"enterprise_id": "E0OURS"})
    platform.person("guest", team_id="T0OTHER", enterprise_user={"enterprise_id": "E0THEIRS"})
    await platform.say("ping", user="guest", chat="shared", mention=True)
    await platform.answer("operator")
    assert not model.requests

    model.script = steps([("parameter_query", {"question": "Which?", "options": ["this"]})], "That one.")
    await platform.say("ping", user="carol", chat="shared", mention=True)
    await platform.tap(await platform.answer("Which?"), "this", user="carol")
    await platform.answer("That one.")
    model.script = echo
    await platform.say("missed", user="carol", chat="shared", mention=True, deliver=False)
    await platform.disconnect()
    assert await platform.answer("Answer to missed")


async def test_only_a_person_whom_slack_now_calls_deleted_is_inactive(platform):
    address = Address(platform="slack", chat="D1", user=platform.user_id("alice"))
    async with aclosing(SlackApi(new_client(platform.token, platform.env["SLACK_API_URL"]))) as api:
        adapter = SlackAdapter(api, await api.identify(), People(api), (), shares_bot=False)
        assert await adapter.is_active(address)
        platform.person("alice", deleted=True)
        assert not await adapter.is_active(address)
        for error in (429, 500, "missing_scope", "user_not_found"):
            platform.fail("users.info", error)
            assert await adapter.is_active(address)


async def test_without_the_scopes_to_read_it_still_answers(bot, platform):
    platform.scopes[:] = ["chat:write"]
    post = await platform.say("the root", user="bob", chat="team")
    await platform.say("ping", reply_to=post, mention=True)
    assert await platform.answer("Answer to ping")


async def test_unfurls_joins_and_one_message_under_two_timestamps_are_not_answered(bot, platform):
    asked = await platform.say("see https://example.com/a?b=1&c=2")
    await bot.settled()
    await platform.unfurl(asked)
    await platform.say("joined", chat="team", mention=True, subtype="channel_join")
    await platform.say("see it again", client_msg_id=asked.raw["client_msg_id"])
    await bot.settled()
    assert [message.links for message in platform.bot_messages()] == [["https://example.com/a?b=1&c=2"]]


async def test_outsiders_are_refused_unless_allowed(bot, platform, model):
    await bot.restart(THREADCITE_ALLOW="")
    await platform.say("ping", user="guest", chat="shared", mention=True, user_team="T0OTHER")
    await platform.answer("operator")
    assert not model.requests
    await bot.restart(THREADCITE_ALLOW=f"slack:{platform.user_id('guest')}")
    await platform.say("ping", user="guest", chat="shared", mention=True)
    assert await platform.answer("Answer to ping")


async def test_channel_history_cites_permalinks_and_reads_no_other_channel(bot, platform, model):
    now = time.time()
    topic = await platform.say("Pricing for the new plan?", user="bob", chat="team", at=now - 6 * DAY)
    decision = await platform.say("Agreed: 20 euros.", user="carol", reply_to=topic, at=now - 5 * DAY)
    await platform.say("Pricing in the old days: 5 euros", user="bob", chat="team", at=now - 90 * DAY)
    await platform.say("Secret pricing: 99 euros", user="bob", chat="board", at=now - DAY)
    for n in range(150):
        await platform.say(f"chatter {n} " + "blah " * 40, user="dave", chat="team", at=now - 3 * DAY + n)

    def cite(request):
        number = next(block for block in observations(request)[0].split("\n\n") if "20 euros" in block).split()[0]
        return f"You chose 20 euros {number}."

    other = ("channel_history", {"channel": platform.chat_id("board")})
    model.script = steps([("channel_history", {"query": "the decision on prices"}), other], cite)
    await platform.say("what did we decide on pricing last week?", chat="team", mention=True)
    answer = await platform.answer("You chose")
    assert answer.links == [platform.permalink(decision)]
    assert "You chose 20 euros [1]." in visible(answer)
    assert "Carol" in answer.text
    seen = prompt_text(model.requests[-1])
    assert "99 euros" not in seen
    assert "5 euros" not in seen


@pytest.mark.stores("sqlite")
async def test_a_group_dm_is_treated_as_a_channel(bot, platform, model):
    platform.group_dms.add("trio")
    await platform.say("remember I am diabetic")
    post = await platform.say("Lunch at noon", user="bob", chat="trio")
    await platform.say("when?", reply_to=post, mention=True)
    await bot.settled()
    assert [(answer.text, answer.thread) for answer in platform.bot_messages("trio")] == [("Answer to when?", post.id)]
    assert "Bob: Lunch at noon" in prompt_text(model.requests[0])
    assert "diabetic" not in prompt_text(model.requests[0])


async def test_channel_history_is_not_offered_in_a_dm(bot, platform, model):
    await platform.say("ping")
    await bot.settled()
    assert "channel_history" not in str(model.requests[0]["tools"])


async def test_after_a_long_outage_it_catches_up_on_the_conversations_it_knows(bot, platform, model):
    before_us = await platform.say("not for the bot", chat="team")
    await platform.say("nor this", reply_to=before_us)
    await platform.say("one", reply_to=before_us, mention=True)
    await platform.say("two")
    await bot.settled()
    await bot.stop()

    platform.redeliver = False
    await platform.say("three", reply_to=before_us)
    await platform.say("four")
    await platform.say("five", user="bob", chat="team", mention=True)
    await platform.say("lunch?", user="bob", chat="team")
    await bot.start()
    await platform.until(lambda: len(platform.bot_messages()) >= 5)
    await bot.settled()
    await bot.restart()
    await platform.say("six")
    await platform.answer("six")
    await bot.settled()
    assert sorted(texts(platform)) == sorted(f"Answer to {n}" for n in ("one", "two", "three", "four", "five", "six"))


async def test_it_catches_up_after_a_reconnection_too(bot, platform):
    await platform.say("one")
    await bot.settled()
    await platform.say("two", deliver=False)
    await platform.disconnect()
    assert await platform.answer("Answer to two")


@pytest.mark.parametrize("method", ["chat.startStream", "chat.postMessage"])
@pytest.mark.parametrize("fault", ["drop", "kill"])
async def test_a_send_whose_reply_was_lost_is_found_rather_than_repeated(process, platform, model, method, fault):
    model.script = behind_a_placeholder(platform, "\n\n".join(PARAGRAPHS))
    await process.start()
    if fault == "drop":
        platform.drop(method)
        await platform.say("long")
    else:
        gate = platform.hold(method, applied=True)
        await platform.say("long")
        await gate.arrived()
        await process.kill()
        await process.start()
    await process.settled()
    assert paragraphs_shown(platform) == list(range(30))
    assert all(map(containing("Paragraph"), texts(platform)))


async def test_by_http_with_signatures_checked(env, platform, model):
    port = free_port()
    url = f"http://127.0.0.1:{port}/slack/events"
    http = {
        "SLACK_APP_TOKEN": "",
        "SLACK_SIGNING_SECRET": platform.signing_secret,
        "THREADCITE_WEBHOOK_PORT": str(port),
    }
    bot = await Bot(platform.env | env | http).start()
    await bot.listening(port)
    bot.platforms = [platform]
    await platform.use_http(url)
    model.script = steps([("parameter_query", {"question": "Which?", "options": ["this"]})], "That one.")
    await platform.say("ping")
    await platform.tap(await platform.answer("Which?"), "this")
    await platform.answer("That one.")

    forged = platform.events.sent[0] | {"event": platform.events.sent[0]["event"] | {"ts": "1.5", "client_msg_id": "x"}}
    assert (await platform.events.post(url, forged, secret="wrong"))[0] == 401
    assert (await platform.events.post(url, forged, at=time.time() - 600))[0] == 401
    assert (await platform.events.post(f"{url}/more", forged))[0] == 404
    await bot.settled()
    assert len(model.requests) == 2
    await bot.stop()


async def test_catching_up_finds_the_follow_up_to_a_mention_that_was_missed_too(bot, platform):
    await platform.say("one", chat="team", mention=True)
    await bot.settled()
    await bot.stop()
    platform.redeliver = False
    await platform.say("three", reply_to=await platform.say("two", chat="team", mention=True))
    await bot.start()
    await platform.answer("Answer to three")
    assert texts(platform) == ["Answer to one", "Answer to two", "Answer to three"]


async def test_the_status_is_cleared_after_a_429(bot, platform):
    platform.fail("agents.sessions.setStatus", 429, when=containing("active"), retry_after=1)
    asked = await platform.say("ping")
    await bot.settled()
    assert platform.status(asked) == "active"
