"""The link that opens Slack's "create an app" page with our manifest filled in."""

import json
from importlib.resources import files
from urllib.parse import quote


def creation_link() -> str:
    manifest = json.loads(files("threadcite_bots.slack").joinpath("manifest.json").read_text(encoding="utf-8"))
    encoded = quote(json.dumps(manifest, separators=(",", ":")), safe="")
    return f"https://api.slack.com/apps?new_app=1&manifest_json={encoded}"
