"""Reading the file that lists MCP servers."""

import json
import re
from pathlib import Path

import pytest

from threadcite.common.redaction import redact
from threadcite_tools.own import load_tools
from threadcite_tools.own.config import read_config

URL = "https://notes.example/mcp"


@pytest.fixture
def read(tmp_path):
    def servers(written):
        path = tmp_path / "mcp.json"
        text = json.dumps({"mcpServers": {"notes": written}}) if isinstance(written, dict) else written
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_config(path)

    return servers


def test_a_file_as_an_editor_on_windows_saves_it(read, monkeypatch, caplog):
    monkeypatch.setenv("NOTES_HOME", 'C:\\My "notes"')
    text = """\ufeff// Servers
    {"servers": {
      /* ours */ "筆記": {"type": "stdio", "command": "npx", "args": ["-y", 8080, "${env:NOTES_HOME}",], "cwd": null,
                "env": {"DEBUG": true, "PORT": 1, "LEVEL": "${NOTES_LEVEL:-info}"}, "disabled": false, "privat": true},
      "off": {"disabled": true, "url": "${NOTES_UNSET}"},
      "also off": {"enabled": false},
    }, "inputs": []}"""
    [(name, server)] = read(text.replace("\n", "\r\n")).items()
    assert (name, server.command, server.args) == ("筆記", "npx", ["-y", "8080", 'C:\\My "notes"'])
    assert server.env == {"DEBUG": "true", "PORT": "1", "LEVEL": "info"}
    assert [message.partition(": ")[2] for message in caplog.messages] == ["privat is not a known key, and is ignored."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("wrapped", ['{"mcpServers": %s, "preferences": {}}', '{"mcp": {"servers": %s}}'])
def test_other_clients_files(read, wrapped, encoding):
    entry = {"command": "C:\\Program Files\\notes.exe ", "env": {"UNSET": None}}
    server = read((wrapped % json.dumps({"notes": entry})).encode(encoding))["notes"]
    assert (server.command, server.env) == ("C:\\Program Files\\notes.exe", {})


@pytest.mark.parametrize("folder", [".vscode", ".cursor", ""])
def test_an_editor_s_variables_and_env_file(tmp_path, folder, caplog):
    (tmp_path / folder).mkdir(exist_ok=True)
    (tmp_path / "notes.env").write_text("NOTES_KEY=from-the-env-file\nLEVEL=debug\n")
    entry = {"command": "${userHome}${/}notes", "envFile": "${workspaceFolder}/notes.env", "env": {"LEVEL": "info"}}
    (path := tmp_path / folder / "mcp.json").write_text(json.dumps({"servers": {"notes": entry}}))
    server = read_config(path)["notes"]
    assert server.command == str(Path.home() / "notes")
    assert server.env == {"NOTES_KEY": "from-the-env-file", "LEVEL": "info"}
    assert (redact("from-the-env-file"), caplog.messages) == ("[redacted]", [])


def test_an_escaped_emoji_and_a_pasted_line_break(read):
    server = read({"url": URL, "env": {"MARK": "🔬"}, "headers": {"X-Team": "sales\n"}})["notes"]
    assert (server.env, server.headers) == ({"MARK": "🔬"}, {"X-Team": "sales"})


@pytest.mark.parametrize(
    ("entry", "transport"),
    [
        ({"url": URL}, "http"),
        ({"serverUrl": URL}, "http"),
        ({"httpUrl": URL}, "http"),
        ({"url": URL, "type": "streamable-http"}, "http"),
        ({"url": URL, "type": "streamableHttp"}, "http"),
        ({"url": URL, "transport": "SSE"}, "sse"),
        ({"url": "https://notes.example/sse"}, "sse"),
        ({"command": "notes", "type": "local"}, "stdio"),
    ],
)
def test_each_client_s_way_to_name_a_transport(read, entry, transport):
    assert read(entry)["notes"].transport == transport


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ('{"mcpServers": {\n"a": {}\n"b": {}}}', "line 3, column 1: this is not JSON"),
        ('{"mcpServers": {"a": {}, "a": {}}}', 'Duplicate key "a"'),
        ('{"é": 1}'.encode("cp1252"), "is not UTF-8 text"),
        ('{"mcpServers": {"a":\n{"command": "C:\\Users\\new.exe"}}}', "line 2: double each backslash"),
        ({"command": "x", "env": {"KEY": "${input:key}"}}, "nobody can be asked for ${input:key}"),
        ("", 'must hold {"mcpServers"'),
        ({"url": URL, "headers": {"X-Key": "Bearer\xa0hunter2"}}, "headers: the value of X-Key must be one line"),
        ("[]", 'must hold {"mcpServers"'),
        ('{"mcpServers": {"notes": "npx"}}', "server notes: it must be an object"),
        ({}, "server notes: it needs a command, or a url"),
        ({"url": "notes.example"}, "begins with http"),
        ({"url": URL, "type": "websocket"}, "type: input should be 'stdio', 'http' or 'sse'"),
        ({"command": "x", "args": "--key hunter2"}, "args: input should be a valid list."),
        ({"command": "x", "private": "echo"}, "private: input should be a valid boolean"),
        ({"command": "${NOTES_UNSET}"}, "server notes: the environment variable NOTES_UNSET is not set"),
    ],
)
def test_a_mistake_is_named(read, written, problem):
    with pytest.raises(ValueError, match=rf"mcp\.json.*{re.escape(problem)}") as raised:
        read(written)
    assert "hunter2" not in str(raised.value)


async def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"absent\.json cannot be read"):
        await load_tools([], tmp_path / "absent.json").__aenter__()


def test_secrets_are_redacted_and_ordinary_values_are_not(read, monkeypatch):
    monkeypatch.setenv("NOTES_TOKEN", "own-secret-one")
    ordinary = {"NODE_ENV": "production", "SITE": "https://notes2.example/wiki", "DATA_PATH": "/srv/notes/2026/all"}
    secret = {"API_KEY": "own-secret-two", "DB": "postgres://me:own-secret-three@db/x", "N": "0wn5ecret" * 3}
    headers = {"Authorization": "Bearer own-secret-four", "Accept": "application/json"}
    url = f"{URL}?api_key=own-secret-five"
    read({"url": url, "args": ["${NOTES_TOKEN}"], "env": ordinary | secret, "headers": headers})
    secrets = [*(f"own-secret-{n}" for n in ("one", "two", "three", "four", "five")), secret["N"]]
    assert set(map(redact, secrets)) == {"[redacted]"}
    assert redact(plain := " ".join([*ordinary.values(), "application/json"])) == plain
