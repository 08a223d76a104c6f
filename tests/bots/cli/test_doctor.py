import asyncio
import re
from importlib.resources import files

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.core.models.prompts import nobody_listening
from tests.harness import MANIFEST, Bot, run, steps
from tests.standins import gemini, openai
from tests.standins.anthropic import AnthropicServer
from tests.standins.ollama import OllamaServer
from tests.standins.slack import METHODS
from threadcite_bots.slack.doctor import KNOWLEDGE_EVENTS, KNOWLEDGE_SCOPES, SCOPES

PACKAGE = files("threadcite_bots.slack")


@pytest.fixture
async def wiki():
    async def no_hits(request):
        return web.json_response({"batchcomplete": True})

    app = web.Application()
    app.router.add_get("/en/api.php", no_hits)
    async with TestServer(app) as server:
        yield f"http://127.0.0.1:{server.port}/{{lang}}/api.php"


@pytest.fixture
def doctor(env, model, wiki, tmp_path):
    model.script = steps([("connection_test", {})], "Heron.")

    async def doctor(*platforms, **changes):
        settings = env | {"THREADCITE_WIKIPEDIA_URL": wiki, "THREADCITE_CONTACT": "me@example.com"}
        settings["THREADCITE_ALLOW"] = "telegram:7"
        for platform in platforms:
            settings |= platform.env
        settings |= changes
        result = await run("doctor", env=settings, cwd=tmp_path)
        assert not result.err
        secrets = [value for name, value in settings.items() if value and name.endswith(("TOKEN", "KEY", "SECRET"))]
        assert not [secret for secret in secrets if secret in result.out]
        return result

    return doctor


def found(result, level):
    """The findings of that level, each with its remedy."""
    return re.findall(rf"(?m)^  {level} +(.*(?:\n {{11}}.*)?)", result.out)


def assert_finds(result, level, *patterns):
    findings = found(result, level)
    assert len(findings) == len(patterns), result.out
    for finding, pattern in zip(findings, patterns, strict=True):
        assert re.search(pattern, finding, re.S), result.out


async def test_a_sound_installation_passes_and_nothing_is_taken_from_it(doctor, model, slack, telegram):
    await telegram.say("sent while the bot was down")
    telegram.updates.allowed = ["message"]
    result = await doctor(slack, telegram)
    assert (result.code, found(result, "warning")) == (0, []), result.out
    assert "@threadcite_bot" in result.out
    assert len(model.requests) == 2
    assert (len(telegram.unacknowledged), telegram.updates.allowed) == (1, ["message"])
    assert sorted(call.method for call in slack.calls) == ["apps.connections.open", "auth.test"]


async def test_wrong_values_and_misspelt_names_are_named(doctor, model, tmp_path):
    (tmp_path / ".env").write_text(
        "THREADCITE_ALOW=*\nSLACK_BOT_TOKN=x\nthreadcite_tools=x\nMY_OWN=1\nTHREADCITE_MODEL=local\n"
        "THREADCITE_TIMEOUT=soon\n"
    )
    (tmp_path / ".env").chmod(0o644)
    result = await doctor(
        THREADCITE_MAX_STEPS="0", THREADCITE_ZZZ="1", THREADCITE_ALLOW="研究", PYTHONIOENCODING="ascii"
    )
    assert (result.code, model.requests) == (2, [])
    assert_finds(result, "wrong", "THREADCITE_MAX_STEPS", "THREADCITE_TIMEOUT", "THREADCITE_ALLOW")
    assert_finds(
        result,
        "warning",
        "SLACK_BOT_TOKN.*mean SLACK_BOT_TOKEN",
        "THREADCITE_ALOW.*mean THREADCITE_ALLOW",
        "THREADCITE_ZZZ.*Remove it",
        "threadcite_tools.*mean THREADCITE_TOOLS",
        "THREADCITE_MODEL has another value in the environment",
        "chmod 600",
    )


async def test_settings_that_serve_would_refuse_are_wrong(doctor, slack):
    result = await doctor(slack, SLACK_APP_TOKEN="", THREADCITE_TOOLS="wikipeda", THREADCITE_MODEL="gemini:x,gpt")
    assert result.code == 2
    assert_finds(
        result, "wrong", "THREADCITE_TOOLS", "GEMINI_API_KEY", "'gpt'", "SLACK_APP_TOKEN.*SLACK_SIGNING_SECRET"
    )


async def test_own_tools_are_listed_and_a_dead_server_is_broken(doctor, tmp_path):
    (tmp_path / "mine.py").write_text('async def handbook() -> str:\n    "Read it."')
    (tmp_path / "mcp.json").write_text('{"mcpServers": {"notes": {"command": "./absent", "privat": true}}}')
    (tmp_path / ".env.txt").write_text("")
    result = await doctor(THREADCITE_TOOL_FILES="mine.py", THREADCITE_MCP_CONFIG="mcp.json")
    assert re.search(r"Tools: .*calculate.*handbook", result.out)
    assert_finds(result, "warning", r"\.env\.txt is not read", "Neither Slack", "privat is not a known key")
    assert_finds(result, "broken", "notes cannot be reached")


async def test_each_model_is_tried_once_and_judged_alone(doctor, model, extra):
    def script(request):
        return {
            "spent": gemini.out_of_quota("GenerateRequestsPerMinute", "1s"),
            "old": gemini.failure(404, "NOT_FOUND", "models/old is not found."),
            "good": "OK",
        }[request["model"]]

    model.script = lambda request: openai.failure(400, "plain does not support tools")
    async with gemini.GeminiServer(script) as google:
        result = await doctor(
            THREADCITE_MODEL="gemini:spent,gemini:old,gemini:good,openai:plain,local:./absent.gguf",
            GEMINI_API_KEY="gemini-test-key",
            GOOGLE_GEMINI_BASE_URL=google.url,
        )
    assert result.code == 1
    assert sorted(request["model"] for request in google.requests) == ["good", "good", "old", "spent"]
    assert "gemini:good answers." in found(result, "ok")
    assert_finds(result, "warning", "Neither Slack nor Telegram", "gemini:spent is out of quota", "good did not call")
    assert_finds(result, "broken", "gemini:old is retired.*THREADCITE_MODEL", "openai-text:plain", "absent.gguf")


@pytest.mark.parametrize("first", [[("connection_test", {})], "I call no tools."])
async def test_a_provider_that_refuses_the_second_turn_of_a_call_is_broken(doctor, model, first):
    model.script = [first, openai.failure(400, "The role of message 3 is not allowed.")]
    assert_finds(await doctor(), "broken", "openai:scripted refused the request.*message 3")


async def test_other_providers_faults_name_their_own_settings(doctor):
    async with AnthropicServer([], "the-right-key") as claude, OllamaServer([]) as ollama:
        result = await doctor(
            THREADCITE_MODEL="anthropic:claude-x,ollama:large,deepseek:v4",
            ANTHROPIC_API_KEY="a-mistyped-key",
            ANTHROPIC_BASE_URL=claude.url,
            OLLAMA_HOST=ollama.origin.removeprefix("http://"),
        )
    assert_finds(result, "broken", "refused the key.*ANTHROPIC_API_KEY", "ollama pull large")
    assert_finds(result, "wrong", "DEEPSEEK_API_KEY")


async def test_a_socks_proxy_is_passed_over_beside_an_http_one_and_else_refused(doctor):
    with nobody_listening() as url:
        socks = {"all_proxy": url.replace("http", "socks"), "no_proxy": "127.0.0.1"}
        alone, beside = await doctor(**socks, https_proxy=""), await doctor(**socks, https_proxy=url)
    assert_finds(alone, "wrong", "socks proxy cannot be used: unset ALL_PROXY")
    assert beside.code == 0, beside.out


async def test_a_spent_quota_is_broken_only_without_a_fallback(doctor, model, extra, tmp_path):
    pytest.importorskip("xllamacpp")
    model.script = lambda request: openai.failure(429, "No credit.", "insufficient_quota")
    hub = {"HF_ENDPOINT": model.url, "HF_HOME": str(tmp_path / "cache"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    alone, with_local = await asyncio.gather(doctor(), doctor(THREADCITE_MODEL="openai:scripted,local", **hub))
    assert (alone.code, with_local.code) == (1, 0)
    assert not (tmp_path / "cache").exists()


async def test_every_broken_part_is_reported_in_one_run(doctor, model, slack, telegram, tmp_path):
    model.script = lambda request: openai.failure(401, "Incorrect API key provided: stale-test-key.")
    (tmp_path / "store.db").write_text("This is not a database. " * 10)
    result = await doctor(
        slack,
        telegram,
        OPENAI_API_KEY="stale-test-key",
        THREADCITE_WIKIPEDIA_URL=f"{model.url}/wiki",
        SLACK_BOT_TOKEN="xoxb-stale",
        SLACK_APP_TOKEN="xapp-stale",
        TELEGRAM_BOT_TOKEN="12:stale-token",
        THREADCITE_ALLOW="slack:U1,telegram:12",
    )
    assert result.code == 1
    assert_finds(
        result,
        "broken",
        "store.db.*THREADCITE_DATABASE",
        "refused the key.*OPENAI_API_KEY",
        r"404 Not Found\.\n.*THREADCITE_WIKIPEDIA_URL",
        r"SLACK_BOT_TOKEN \(invalid_auth\).*OAuth & Permissions",
        r"SLACK_APP_TOKEN \(invalid_auth\).*connections:write",
        "TELEGRAM_BOT_TOKEN.*@BotFather",
        "admits nobody on Telegram.*the bot's own",
    )


async def test_an_outage_is_not_blamed_on_the_tokens(doctor, slack, telegram):
    slack.fail("auth.test", 503)
    slack.fail("apps.connections.open", 503)
    await telegram.down()
    result = await doctor(slack, telegram)
    assert_finds(result, "broken", "Slack cannot be reached.*SLACK_API_URL", "Telegram cannot be.*TELEGRAM_API_URL")


async def test_mistaken_slack_keys(doctor, slack):
    swapped, client_id = await asyncio.gather(
        doctor(slack, SLACK_BOT_TOKEN=slack.app_token, SLACK_APP_TOKEN=slack.token),
        doctor(slack, SLACK_APP_TOKEN="", SLACK_SIGNING_SECRET="1234.5678"),
    )
    assert_finds(swapped, "broken", "swapped")
    assert_finds(client_id, "broken", "SLACK_SIGNING_SECRET")


def test_the_manifest_grants_what_doctor_expects_and_the_code_uses():
    source = "".join(file.read_text() for file in PACKAGE.rglob("*.py"))
    used = {scope for method, (scope, _) in METHODS.items() if scope and method.replace(".", "_") in source}
    needed = {scope.format(kind=kind) for scope in used for kind in ("im", "mpim", "channels", "groups")}
    assert (
        set(MANIFEST["oauth_config"]["scopes"]["bot"])
        == {*SCOPES, *KNOWLEDGE_SCOPES}
        == needed - {"im:read"}  # A DM's reader is known.
        | {"app_mentions:read", "reactions:read", "files:read", "files:write"}
    )

    readers = PACKAGE.joinpath("inbound", "receiver.py"), PACKAGE.joinpath("knowledge", "live.py")
    cases, indexed = (re.findall(r'case \{"type": ([^,}]+)', file.read_text()) for file in readers)
    assert set(re.findall(r"\w+", " ".join(indexed))) == {"message", *KNOWLEDGE_EVENTS}
    cases += indexed
    events = MANIFEST["settings"]["event_subscriptions"]["bot_events"]
    assert {event.partition(".")[0] for event in events} == set(re.findall(r"\w+", " ".join(cases)))


async def test_missing_scopes_privacy_mode_and_an_open_door(doctor, slack, telegram):
    slack.scopes = [scope for scope in slack.scopes if scope not in ("im:history", "users:read")]
    telegram.privacy = True
    by_http = {"SLACK_APP_TOKEN": "", "SLACK_SIGNING_SECRET": slack.signing_secret}
    result = await doctor(slack, telegram, THREADCITE_ALLOW="*", **by_http)
    assert_finds(result, "broken", "im:history.*reinstall")
    assert_finds(result, "warning", "users:read", "/ask and replies.*/setprivacy", "Anyone on Telegram")
    assert "/slack/events" in result.out


async def test_a_poller_is_a_rival_unless_it_is_our_own_serve(doctor, env, telegram, tmp_path):
    bot = await Bot(env, telegram).start()
    try:
        ours = await doctor(telegram)
        assert ours.code == 0
        assert len({poll["timeout"] for poll in telegram.called("getUpdates")}) == 1  # The bot's long polls.
        rival = await doctor(telegram, THREADCITE_DATABASE=str(tmp_path / "another.db"))
        assert_finds(rival, "broken", "Another program is polling")
    finally:
        await bot.stop()


async def test_a_busy_rival_shows_by_confirming_updates(doctor, telegram):
    await telegram.say("hello")
    second_look = telegram.hold("getUpdates", applied=False, when=lambda params: not params["timeout"])
    running = asyncio.create_task(doctor(telegram))
    await second_look.arrived()
    telegram.updates.pending.clear()
    second_look.release()
    assert_finds(await running, "broken", "Another program is polling")


async def test_webhooks(doctor, telegram):
    url = "https://bot.example.com/private-path"
    telegram.updates.set_webhook(url, None, None, False)
    telegram.updates.last_error = {"last_error_date": 1, "last_error_message": "Connection refused"}
    unexpected, recovered = await asyncio.gather(doctor(telegram), doctor(telegram, TELEGRAM_WEBHOOK_URL=url))
    assert_finds(unexpected, "broken", "bot.example.com.*TELEGRAM_WEBHOOK_URL is not set")
    assert "private-path" not in unexpected.out
    assert recovered.code == 0

    await telegram.say("stuck")
    failing = await doctor(telegram, TELEGRAM_WEBHOOK_URL=url, TELEGRAM_WEBHOOK_SECRET="not/allowed")
    assert_finds(failing, "broken", r"failing \(Connection refused\)")
    assert_finds(failing, "wrong", "TELEGRAM_WEBHOOK_SECRET")
    assert (telegram.updates.webhook["url"], telegram.called("getUpdates")) == (url, [])
