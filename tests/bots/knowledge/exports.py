"""Slack exports, built in memory."""

import json
from zipfile import ZipFile


def message(ts, text, user="U1", **more):
    return {"type": "message", "user": user, "ts": f"{1772452800 + ts}.000100", "text": text, **more}


DECISION = message(
    0, "We launch on 5 May, says <@U2> &amp; <https://a.example|the plan>", thread_ts="1772452800.000100"
)
FILES = {
    "users.json": [{"id": "U1", "name": "ana", "profile": {"real_name": "Ana Lúcia"}}, {"id": "U2", "name": "bo"}],
    "channels.json": [{"id": "C1", "name": "general"}, {"id": "C2", "name": "產品"}],
    "groups.json": [{"id": "G1", "name": "board"}],
    "dms.json": [{"id": "D1"}],
    "general/2026-03-02.json": [
        DECISION,
        message(1, "<@U1> has joined the launch", subtype="channel_join"),
        message(2, "The launch is on 5 May [1]", user="U9", bot_id="B1"),
        message(3, "The launch was secret", subtype="message_deleted"),
    ],
    "general/2026-03-03.json": [message(86_400, "Make it June.", "U2", thread_ts=DECISION["ts"])],
    "產品/2026-03-02.json": [message(5, "發布日期")],
    "board/2026-03-02.json": [message(6, "The launch is doomed")],
    "D1/2026-03-02.json": [message(7, "The launch is doomed")],
}


def export(path, changes=None, top=""):
    with ZipFile(path, "w") as archive:
        for name, content in (FILES | (changes or {})).items():
            archive.writestr(top + name, content if isinstance(content, bytes) else json.dumps(content))
    return path
