import asyncio
import sys
import threading
from importlib.util import find_spec

import httpx
import pytest

from tests.models.prompts import error_of, prompt
from tests.shared import require
from threadcite.models.base import ModelError, Prompt, Said
from threadcite.models.catalog import ModelOptions, default_specs
from threadcite.models.local import Local

TINY_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def extra():
    require(find_spec("xllamacpp"), "needs the `local` extra")


def test_it_is_the_default_with_no_key(extra):
    assert default_specs(ModelOptions()) == ["local"]


async def test_a_missing_extra_is_named_and_the_notice_is_given_once(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    model = Local()
    for _ in range(2):
        assert "`local` extra" in (await error_of(model)).detail
    assert capsys.readouterr().err.count("first try") == 1


async def test_a_missing_or_broken_file(extra, tmp_path):
    path = tmp_path / "model.gguf"
    assert "no file" in (await error_of(Local(str(path)))).detail
    path.write_text("not a model")
    assert "loaded" in (await error_of(Local(str(path)))).detail


async def test_a_download_outlives_a_cancelled_run(extra, monkeypatch):
    began, may_end, downloads = threading.Event(), threading.Event(), []

    def download(*where):
        downloads.append(where)
        began.set()
        may_end.wait()
        raise OSError("The disk is full.")

    monkeypatch.setattr("threadcite.models.weights.hf_hub_download", download)
    model = Local("owner/repo/q4/model.gguf")
    cancelled = asyncio.create_task(model.prepare())
    await asyncio.to_thread(began.wait)
    cancelled.cancel()
    await asyncio.wait([cancelled])
    asyncio.get_running_loop().call_soon(may_end.set)
    assert "disk is full" in (await error_of(model)).detail
    assert downloads == [("owner/repo", "q4/model.gguf")]


@pytest.mark.timeout(600)
async def test_a_real_model_is_converted_once_and_served_quietly(extra, start, tmp_path, monkeypatch, capfd):
    monkeypatch.setattr("threadcite.models.weights.user_cache_path", lambda *_, **__: tmp_path)
    model, rival = (
        await start(Local(TINY_MODEL, context_tokens=1024)),
        await start(Local(TINY_MODEL, context_tokens=256)),
    )
    await asyncio.gather(model.prepare(), rival.prepare())
    out, err = capfd.readouterr()
    assert (out, err.count("This happens once")) == ("", 1)
    assert sorted(path.suffix for path in tmp_path.iterdir() if path.suffix != ".lock") == [".gguf"]

    question = Said("user", "What is the capital of France?")
    assert "Paris" in (await model.generate(Prompt("Answer in one sentence.", [question]))).text
    assert (await model.generate(prompt())).usable
    with pytest.raises(ModelError) as raised:
        await rival.generate(Prompt("", [question] * 100))
    assert raised.value.kind == "too_long"
    async with httpx.AsyncClient(base_url=model._server.listening_address) as stranger:
        assert (await stranger.post("/v1/chat/completions", json={})).status_code == 401
    assert capfd.readouterr() == ("", "")
