from contextlib import AsyncExitStack, aclosing
from importlib.util import find_spec

import pytest

from tests.core.models.providers import KEY, SERVICES
from tests.shared import require
from tests.standins import bedrock
from threadcite import ModelOptions, load_model


@pytest.fixture
async def start():
    """Starts a server, or adopts a model, and closes it after the test."""
    async with AsyncExitStack() as stack:
        yield lambda thing: stack.enter_async_context(thing if hasattr(thing, "__aenter__") else aclosing(thing))


@pytest.fixture
def provider(start, monkeypatch, tmp_path):
    """Gives an entry's model, without retries, and the stand-in that it talks to."""
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    bedrock.AUTHORITY.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("AWS_CA_BUNDLE", str(tmp_path / "ca.pem"))

    async def connect(spec, script, key=KEY, **options):
        service = SERVICES[spec.partition(":")[0]]
        require(find_spec(service.sdk), f"needs the extra that installs {service.sdk}")
        server = await start(service.server(script))
        server.api_key = KEY
        model = await start(load_model(spec, ModelOptions(**service.options(server, key) | options)))
        return model.models[0], server

    return connect
