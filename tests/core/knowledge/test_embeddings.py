"""Search by meaning, with each provider's API and with the real local model."""

from contextlib import AsyncExitStack

import numpy as np
import pytest
from aiohttp import web

from tests.core.knowledge.samples import BOARD, GENERAL, MARCH, RANDOM, document, found, said
from tests.harness import query
from tests.shared import require
from tests.standins.embeddings import KEY, EmbeddingServer
from threadcite import ModelError, ModelOptions
from threadcite.knowledge import Index, Removed
from threadcite.knowledge.embeddings.base import load_embedder, local_is_installed
from threadcite_bots.config.settings import Settings


@pytest.fixture
async def server():
    async with EmbeddingServer() as running:
        yield running


@pytest.fixture
async def with_model(store, server):
    async with AsyncExitStack() as stack:

        def index_for(spec="openai:small", exclude=()):
            embedder = load_embedder(spec, Settings.from_env(server.env).model_options)
            stack.push_async_callback(embedder.aclose)
            return Index(store, ["slack", "/docs"], exclude, embedder)

        yield index_for


@pytest.mark.stores("sqlite", "postgres")
@pytest.mark.parametrize("spec", ["openai:small", "gemini:gemini-embedding-2"])
async def test_a_passage_is_found_by_other_words_and_only_by_its_readers(with_model, spec, database):
    index = with_model(spec)
    secret = [said(n, "Leave", chat=BOARD) for n in range(350)]
    later = said(900, "More leave", by="Bo", chat=RANDOM)
    await index.apply("slack", [GENERAL, RANDOM, BOARD, *secret, said(1, "The launch"), said(2, "Leave and money")])
    await index.embed()
    assert (await found(index, "休假"))[0] == "slack:C1:2"
    assert not [id for id in await found(index, "holiday") if id.startswith(BOARD.key)]

    await index.apply("slack", [later])
    assert await index.unembedded() == 1
    await index.embed()
    assert (await found(index, "holiday"))[0] == later.id
    assert await found(index, "holiday", person="Bo") == await found(index, "holiday", after=MARCH + 600) == [later.id]

    await index.apply("slack", [Removed(later.id)])
    assert (await found(index, "holiday"))[0] == "slack:C1:2"
    assert query(database, "SELECT count(*) FROM knowledge_vectors") == [(352,)]


async def test_what_cannot_be_searched_is_not_sent_and_nothing_is_sent_twice(index, with_model, server):
    await index.apply("slack", [GENERAL, RANDOM, said(1, "launch"), said(1, "gossip", chat=RANDOM)])
    await index.apply("/elsewhere", [document("a.md", "salaries")])
    for _ in range(2):
        await with_model(exclude=["random"]).embed()
    assert server.texts == ["Ana Lúcia: launch"]
    assert await with_model("openai:other", ["random"]).unembedded() == 1


@pytest.mark.parametrize("reply", [{"status": 429, "text": "Slow down"}, {"text": "<html>"}, {"text": '{"data": []}'}])
async def test_words_still_find_when_the_provider_fails(with_model, server, reply):
    index = with_model()
    await index.apply("/docs", [document("a.md", "launch")])
    server.script.append(web.Response(**reply))
    with pytest.raises(ModelError):
        await index.embed()
    await index.embed()
    server.script.append(web.Response(**reply))
    assert await found(index, "launch") == ["file:/docs/a.md"]
    assert not server.script


async def test_gemini_is_sent_what_its_own_sdk_sends(with_model, server):
    from google.genai import Client

    index = with_model("gemini:gemini-embedding-001")
    await index.apply("/docs", [document("a.md", "launch")])
    await index.embed()
    async with Client(api_key=KEY, http_options={"base_url": server.url, "api_version": "v1beta"}).aio as client:
        config = {"task_type": "RETRIEVAL_DOCUMENT", "output_dimensionality": 768}
        await client.models.embed_content(model="gemini-embedding-001", contents=["a.md: launch"], config=config)
    ours, theirs = server.requests
    theirs["requests"][0]["content"].pop("role", None)
    assert ours == theirs


@pytest.mark.slow
@pytest.mark.timeout(600)
async def test_the_local_model_finds_english_text_from_chinese_and_portuguese(store):
    require(local_is_installed(), "needs the `embeddings` extra")
    index = Index(store, ["/docs"], embedder=(embedder := load_embedder("local", ModelOptions())))
    texts = {
        "1.md": "Staff get 25 days of paid leave a year.",
        "2.md": "Taxi fares are paid back if you keep the receipt.",
        "3.md": "The servers are restarted every Sunday night. " * 60,
    }
    await index.apply("/docs", [document(name, text) for name, text in texts.items()])
    await index.embed()

    asked = ["員工每年有幾天年假？", "Como peço o reembolso de uma corrida?", "服务器什么时候重启？"]
    assert [(await found(index, question))[0] for question in asked] == [f"file:/docs/{name}" for name in texts]
    alone, together = await embedder.embed(asked[:1]), await embedder.embed(asked)
    assert np.allclose(alone[0], together[0])
