"""What the model gets of a Slack message: the walk over its content, and then each way by which one is read."""

import inspect
import json
import re
import time
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from slack_sdk.models import attachments, blocks

from tests.harness import last_question, observations, prompt_text, steps, texts
from tests.shared import data
from tests.standins.gemini import GeminiServer
from threadcite_bots.slack.inbound.content import WORDLESS, Reader, said

on_sqlite = pytest.mark.stores("sqlite")


@pytest.fixture
def platform(slack):
    return slack


def text(words, **style):
    return {"type": "text", "text": words, "style": style}


def section(*elements):
    return {"type": "rich_text_section", "elements": [text(e) if isinstance(e, str) else e for e in elements]}


def rich(*parts):
    return {"type": "rich_text", "elements": list(parts)}


def mrkdwn(words):
    return {"type": "section", "text": {"type": "mrkdwn", "text": words}}


US = {"type": "user", "user_id": "U0THREADCITE"}
LINK = {"type": "link", "url": "https://example.com/q3?a=1&b=2", "text": "the report"}
TABLE = {
    "type": "table",
    "rows": [
        [
            rich(section(text("City", bold=True))),
            {"type": "raw_text", "text": "Note"},
            {"type": "raw_text", "text": "Sales"},
        ],
        [rich(section("台北")), None, {"type": "raw_number", "value": 0}],
    ],
}
ROWS = "| *City* | Note | Sales |\n| 台北 |  | 0 |"
PASTED = [{"id": 1, "fallback": "[no preview available]", "blocks": [TABLE]}]
ALERT = {
    "fallback": "An alert",
    "pretext": "Firing",
    "title": "Disk full",
    "title_link": "https://example.com/alerts/7",
    "fields": [{"title": "Host", "value": "db-1 &amp; db-2"}],
    "footer": "Grafana",
}
ALERT_TEXT = "Firing\nDisk full (https://example.com/alerts/7)\nHost: db-1 & db-2\nGrafana"


# slack_sdk's classes

# Arguments that hold nothing to read: ids, looks, behaviour, and dialogs that open only on a click.
UNSEEN = set(
    """
    self others type subtype block_id action_id confirm focus_on_load style emoji verbatim expand dispatch_action
    dispatch_action_config optional slack_file thumbnail_url provider_icon_url icon icon_url icon_name slack_icon
    column_settings task_id level width is_collapsible default_collapsed has_header_divider is_connected auth_url
    disconnect_url page_size row_header_column_index is_label_visible grid_lines horizontal_alignment
    accessibility_label visible_to_user_ids agent_prompt agent_prompt_display timezone initial_date_time
    show_search_input max_selected_items min_query_length initial_user initial_users initial_conversation
    initial_conversations initial_channel initial_channels response_url_enabled default_to_current_conversation filter
    min_lines max_lines multiline min_length max_length is_decimal_allowed min_value max_value filetypes max_files
    workflow indent offset border app_id entity_id ts thread_ts thread_id message_ts author_id file_id section_id
    record_id view_id workflow_id function_trigger_id full_size_preview_enabled reference_object_type product_name
    hide_title is_skill_invocation index from_llm is_slack_url skin_tone unicode timestamp format color
    markdown_in author_link author_icon thumb_url footer_icon callback_id status
    """.split()  # noqa: SIM905
)
UNSEEN_IN = {
    "button": {"value"},
    "icon_button": {"value"},
    "auth_provider": {"value"},
    "citation": {"details"},
    "attachment_mention": {"channel_id"},
    "message_mention": {"channel_id"},
    "workflow_mention": {"channel_id"},
}
# These hold only the id of what Slack draws, so the sender is told that they cannot be read.
REFUSED = {"CallBlock", "FileBlock", "CanvasMessageUnfurl", "SalesforceDataField"}
WORD = "marmalade"
SHAPES = {"rows": [[WORD]], "elements": [WORD]}


def arguments_of(kind):
    return inspect.signature(kind.__init__).parameters.keys() - UNSEEN


def descendants(kind):
    return {kind}.union(*map(descendants, kind.__subclasses__()))


def sdk_types():
    """Every block, element and text object that has a `type` on the wire."""
    kinds = (kind for kind in descendants(blocks.Block.__base__) if kind.__module__.startswith(blocks.__name__))
    return sorted(
        (kind for kind in kinds if isinstance(getattr(kind, "type", None), str)), key=lambda k: k.__qualname__
    )


def test_the_sdks_classes_are_found():
    assert {"table", "rich_text_list", "link", "raw_number", "button"} <= {kind.type for kind in sdk_types()}


@pytest.mark.parametrize("kind", sdk_types(), ids=lambda kind: kind.__qualname__)
def test_each_of_the_sdks_types_is_read_in_full_or_knowingly_refused(kind):
    reader = Reader()
    if kind.type in WORDLESS or kind.__name__ in REFUSED:
        assert (reader.read({"type": kind.type}), reader.missed) == ("", kind.__name__ in REFUSED)
        return
    names = arguments_of(kind) - UNSEEN_IN.get(kind.type, set())
    assert names, "it is neither read nor refused"
    assert [n for n in names if WORD not in reader.read({"type": kind.type, n: SHAPES.get(n, WORD)})] == []


@pytest.mark.parametrize("kind", sorted(descendants(attachments.Attachment), key=str), ids=lambda kind: kind.__name__)
def test_every_part_of_an_attachment_is_read(kind):
    shapes = {"blocks": [mrkdwn(WORD)]}
    assert [n for n in arguments_of(kind) if WORD not in said({"attachments": [{n: shapes.get(n, WORD)}]})] == []


def test_slacks_sample_payloads_are_read_without_an_error():
    events = [json.loads(path.read_bytes())["event"] for path in data("slack-events").glob("Message*Payload.json")]
    assert any("[button" in said(event.get("message", event)) for event in events)


# The walk


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ({"text": "sum it", "blocks": [rich(section("sum it"))], "attachments": PASTED}, f"sum it\n{ROWS}"),
        ({"text": "Sales", "blocks": [TABLE]}, f"Sales\n{ROWS}"),
        ({"text": "read the report", "blocks": [rich(section("read ", LINK))]}, f"read the report ({LINK['url']})"),
        ({"text": "", "blocks": [rich(section({"type": "link", "url": "https://a.com"}))]}, "https://a.com"),
        ({"text": "", "blocks": [rich(section("?"))]}, "?"),
        ({"text": "a caption", "blocks": [mrkdwn("other words")]}, "a caption\nother words"),
        (
            {
                "text": "in <#C0123|general> <!here> <!subteam^S01|@ops> R&amp;D\n1. one\n    a. two",
                "blocks": [
                    rich(
                        section(
                            "in ",
                            {"type": "channel", "channel_id": "C0123"},
                            {"type": "broadcast", "range": "here"},
                            {"type": "usergroup", "usergroup_id": "S01"},
                            " R&D",
                        ),
                        {"type": "rich_text_list", "style": "ordered", "elements": [section("one")]},
                        {"type": "rich_text_list", "style": "ordered", "indent": 1, "elements": [section("two")]},
                    )
                ],
            },
            "in #general @here @ops R&D\n1. one\n    a. two",
        ),
        (
            {
                "blocks": [
                    rich(
                        section("due ", text("Monday ", strike=True), "Friday"),
                        {"type": "rich_text_quote", "elements": [text("a\nb")]},
                        {"type": "rich_text_preformatted", "elements": [text("x &lt; <y>")]},
                        {"type": "rich_text_list", "style": "ordered", "offset": 2, "elements": [section("third")]},
                    )
                ]
            },
            "due ~Monday~ Friday\n> a\n> b\n```\nx &lt; <y>\n```\n3. third",
        ),
        (
            {"bot_id": "B1", "text": "New deploy", "blocks": [mrkdwn("*v2* is <https://a.com|live>")]},
            "*v2* is live (https://a.com)",
        ),
        ({"bot_id": "B1", "text": "Join the call", "blocks": [{"type": "call"}, mrkdwn("Now")]}, "Join the call\nNow"),
        ({"bot_id": "B1", "text": "", "attachments": [ALERT]}, ALERT_TEXT),
        ({"bot_id": "B1", "text": "", "attachments": [{"fallback": "Build 7 failed"}]}, "Build 7 failed"),
        ({"text": "wow", "attachments": [{"from_url": "https://a.com", "text": "A teaser"}]}, "wow\n> A teaser"),
        ({"blocks": [{"type": "next_years_block", "title": "Still", "elements": [text("read")]}]}, "Still\nread"),
    ],
)
def test_a_message_reads_once_as_a_person_sees_it(message, expected):
    assert said(message) == expected


def test_a_chart_and_a_menu_made_by_the_sdk_give_their_labels_and_figures():
    chart = {"type": "pie", "segments": [{"label": "Tea", "value": 0}, {"label": "Coffee", "value": 7.5}]}
    menu = blocks.StaticSelectElement(placeholder="Pick", options=[blocks.Option(label="Lunch", value="id-1")])
    made = [
        {"type": "data_visualization", "title": "Cups", "chart": chart},
        blocks.ActionsBlock(elements=[menu]).to_dict(),
    ]
    assert said({"blocks": made}) == "Cups\nTea: 0\nCoffee: 7.5\nPick\nLunch"


def holders(inner):
    many = st.lists(inner, min_size=1, max_size=3)
    kinds = ["rich_text", "rich_text_section", "rich_text_quote", "rich_text_preformatted", "rich_text_list", "new"]
    return (
        st.builds(lambda kind, parts: {"type": kind, "elements": parts}, st.sampled_from(kinds), many)
        | st.builds(lambda rows: {"type": "table", "rows": rows}, st.lists(many, min_size=1, max_size=2))
        | st.builds(lambda parts: {"type": "container", "child_blocks": parts}, many)
        | st.builds(lambda part, parts: {"type": "section", "text": part, "fields": parts}, inner, many)
    )


LEAVES = [text("<W>"), text(" <W> ", bold=True), {"type": "mrkdwn", "text": "&lt;W&gt; W"}, LINK | {"text": "W"}]


@given(st.recursive(st.sampled_from(LEAVES), holders, max_leaves=12), st.sampled_from(["blocks", "attachments"]))
def test_every_word_arrives_once_in_order(block, where):
    numbers = count()
    source = re.sub("W", lambda _: f"w{next(numbers)}w", json.dumps(block))
    message = {where: [json.loads(source)] if where == "blocks" else [{"blocks": [json.loads(source)]}]}
    assert re.findall(r"w\d+w", said(message)) == re.findall(r"w\d+w", source)


KEYS = ["text", "elements", "rows", "url", "style", "indent", "offset", "value", "title", "timestamp", "fallback"]
TYPES = st.sampled_from([kind.type for kind in sdk_types()])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.fixed_dictionaries({}, optional={"type": TYPES} | dict.fromkeys(KEYS, inner))
    ),
    max_leaves=10,
)


@settings(max_examples=150)
@given(ANYTHING)
def test_blocks_of_any_shape_are_read_without_an_error(node):
    assert said({"text": "asked", "blocks": [node], "attachments": [{"fields": node}]}).count("asked") == 1


@pytest.mark.parametrize(("depth", "read"), [(40, True), (5_000, False)])
def test_deep_nesting_is_read_or_reported(depth, read):
    node, reader = text(WORD), Reader()
    for _ in range(depth):
        node = {"type": "container", "child_blocks": [node]}
    assert (reader.own_words({"blocks": [node]}), reader.missed) == (WORD * read, not read)


# Through the SDK


@on_sqlite
@pytest.mark.parametrize("way", ["event", "catching up"])
async def test_a_pasted_table_and_a_link_that_is_only_in_rich_text_reach_the_model(bot, platform, model, way):
    await platform.say("hello", chat="team", mention=True)
    await bot.settled()
    body = {"blocks": [rich(section(US, " check ", LINK))], "attachments": PASTED}
    await platform.say("check the report", chat="team", mention=True, deliver=way == "event", **body)
    if way == "catching up":
        await platform.disconnect()
    await platform.until(lambda: len(model.requests) == 2)
    assert last_question(model.requests[1]) == f"Alice: check the report ({LINK['url']})\n{ROWS}"


@on_sqlite
async def test_commands_and_mentions_work_beside_their_blocks(bot, platform, model):
    await platform.say("usage", chat="team", mention=True, blocks=[rich(section(US, " usage"))])
    await platform.say("", chat="team", blocks=[rich(section(US, " ping"))])
    await platform.say("look", chat="team", attachments=[{"is_share": True, "text": "<@U0THREADCITE> forget"}])
    await bot.settled()
    assert [last_question(request) for request in model.requests] == ["Alice: ping"]
    assert sorted("Questions:" in shown for shown in texts(platform)) == [False, True]


@on_sqlite
async def test_another_apps_post_is_read_above_a_question_and_in_the_history(bot, platform, model):
    post = await platform.say("", user="grafana", chat="team", bot=True, attachments=[ALERT], at=time.time() - 60)
    await platform.say("", user="bob", reply_to=post, attachments=PASTED, at=time.time() - 30)
    model.script = steps([("channel_history", {"query": "disk"})], "It is full.")
    await platform.say("why?", reply_to=post, mention=True)
    await bot.settled()
    for seen in (last_question(model.requests[0]), observations(model.requests[1])[0]):
        assert ALERT_TEXT in seen and ROWS in seen


@on_sqlite
async def test_a_forwarded_table_and_an_apps_preview_are_context_and_not_the_askers_words(bot, platform, model):
    original = [{"message": {"blocks": [rich(section("Figures")), TABLE]}}]
    forward = {"is_msg_unfurl": True, "author_name": "Bob", "text": "Figures", "message_blocks": original}
    ticket = {"is_app_unfurl": True, "service_name": "Jira", "blocks": [mrkdwn("OPS-7 is blocked")]}
    await platform.say("compare", attachments=[forward, ticket])
    await bot.settled()
    assert last_question(model.requests[0]).endswith(f"Bob: Figures\n{ROWS}\nJira: OPS-7 is blocked\n\ncompare")


@on_sqlite
async def test_a_message_that_cannot_be_read_gets_a_reply_that_says_so(bot, platform, model):
    await platform.say("", blocks=[{"type": "call", "call_id": "R1"}])
    await bot.settled()
    assert (texts(platform), model.requests) == (["I cannot open that kind of attachment or message."], [])


@on_sqlite
async def test_a_file_from_another_organisation_is_looked_up(bot, platform, model):
    file = platform.attach("plan.txt", b"Ship in May.", "text/plain")
    model.script = steps([("read_file", {"name": "plan.txt"})], "In May.")
    await platform.say("when?", user="guest", chat="shared", mention=True, user_team="T0OTHER", **file)
    await bot.settled()
    assert platform.events.sent[0]["event"]["files"][0].keys() == {"id", "file_access"}
    assert "Ship in May." in prompt_text(model.requests[-1])

    platform.fail("files.info", "file_not_found")
    await platform.say("and this?", user="guest", chat="shared", mention=True, **file)
    await bot.settled()
    assert (len(model.requests), "file" in texts(platform)[-1]) == (2, True)


@on_sqlite
@pytest.mark.parametrize(("labelled", "sent_as"), [("video/mp4", "audio/m4a"), ("video/webm", "audio/webm")])
async def test_a_voice_clip_goes_to_the_model_as_sound_with_its_transcript(bot, platform, labelled, sent_as):
    async with GeminiServer(["Heard."]) as gemini:
        await bot.restart(THREADCITE_MODEL="gemini:scripted", GEMINI_API_KEY="key", GOOGLE_GEMINI_BASE_URL=gemini.url)
        (clip,) = platform.attach("audio_message.mp4", b"sound", labelled)["files"]
        transcript = {"status": "complete", "preview": {"content": "How tall is", "has_more": True}}
        await platform.say("", files=[clip | {"subtype": "slack_audio", "transcription": transcript}])
        await bot.settled()
    assert texts(platform) == ["Heard."]
    sent = str(gemini.requests[0]["contents"])
    assert sent_as in sent and "[transcript: How tall is…]" in sent


@pytest.mark.parametrize("typed", ["this one", ""])
async def test_a_message_forwarded_in_reply_to_a_question_is_read(bot, platform, model, typed):
    model.script = [[("parameter_query", {"question": "Which launch?"})], "Noted."]
    first = await platform.say("When is the launch?")
    await platform.answer("Which launch?")
    forwarded = {"is_share": True, "author_name": "Bob", "text": "Apollo goes out on 3 May"}
    await platform.say(typed, reply_to=first, attachments=[forwarded])
    await platform.answer("Noted.")
    assert "Bob: Apollo goes out on 3 May" in model.requests[-1]["messages"][-1]["content"]
