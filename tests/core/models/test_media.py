import base64

import pytest

from tests.core.models.prompts import prompt
from tests.standins.gemini import GeminiServer, media_in, out_of_quota
from tests.standins.openai import OpenAIServer, failure
from threadcite import Attachment, ModelError
from threadcite.models.base import Said
from threadcite.models.catalog import ModelOptions, load_model

BYTES = b"\xff\xd8\xfb\xff\xfe\x00not text"
PHOTO = Attachment("tower.jpg", "image/jpeg", BYTES)
VOICE = Attachment("voice.ogg", "audio/ogg", BYTES)


@pytest.fixture
def connect(start):
    async def connected(*specs, gemini=("seen",), openai=("seen",)):
        google, chat = await start(GeminiServer(gemini)), await start(OpenAIServer(openai))
        options = ModelOptions(gemini_api_key="a-gemini-test-key", gemini_base_url=google.url, openai_base_url=chat.url)
        return await start(load_model(specs, options)), google, chat

    return connected


def showing(*media, **options):
    return prompt(Said("user", "And this?", media=media), **options)


async def test_gemini_gets_photos_and_both_platforms_voice_notes_inline(connect):
    model, google, _ = await connect("gemini:flash")
    types = ["image/jpeg", "audio/ogg", "audio/mp4", "audio/webm;codecs=opus", "audio/x-wav"]
    assert all(map(model.accepts, types))
    assert (await model.generate(showing(*(Attachment("a", kind, BYTES) for kind in types)))).text == "seen"
    sent = ["image/jpeg", "audio/ogg", "audio/m4a", "audio/webm", "audio/wav"]
    assert media_in(google.requests[0]) == [(kind, BYTES) for kind in sent]


async def test_gemini_is_told_of_a_format_that_it_cannot_take(connect):
    model, google, _ = await connect("gemini:flash")
    await model.generate(showing(PHOTO, Attachment("plan.svg", "image/svg+xml", b"<svg/>")))
    assert media_in(google.requests[0]) == [("image/jpeg", BYTES)]
    assert "plan.svg was left out" in google.requests[0]["contents"][-1]["parts"][-1]["text"]


async def test_openai_gets_images_and_mp3_in_one_message_with_the_text_before(connect):
    model, _, chat = await connect("openai:gpt")
    assert not model.accepts("audio/ogg")
    await model.generate(showing(PHOTO, Attachment("talk.mp3", "audio/mpeg", BYTES)))
    encoded = base64.b64encode(BYTES).decode()
    assert chat.requests[0]["messages"][1]["content"] == [
        {"type": "text", "text": "How tall is it?"},
        {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{encoded}"}},
        {"type": "input_audio", "input_audio": {"data": encoded, "format": "mp3"}},
        {"type": "text", "text": "And this?"},
    ]


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (400, "Invalid content type. image_url is only supported by certain models."),
        (400, "llama is not a multimodal model"),
        (422, "messages[1]: unknown variant `image_url`, expected `text`"),
        (404, "No endpoints found that support image input"),
        (500, "image input is not supported - hint: you may need to provide the mmproj"),
    ],
)
async def test_a_server_that_refuses_images_says_so_once_and_is_not_taken_for_down(connect, status, message):
    model, _, chat = await connect("openai:gpt", "gemini:flash", openai=[failure(status, message), "no picture"])
    with pytest.raises(ModelError, match="does not take image/jpeg") as raised:
        await model.generate(showing(PHOTO))
    assert raised.value.kind == "rejected"
    assert not model.accepts("image/jpeg")
    assert (await model.generate(showing(PHOTO))).text == "no picture"
    assert "tower.jpg was left out" in chat.requests[1]["messages"][1]["content"]


async def test_one_damaged_image_does_not_turn_images_off(connect):
    model, _, _ = await connect("openai:gpt", openai=[failure(400, "You uploaded an unsupported image.")])
    with pytest.raises(ModelError, match="unsupported image"):
        await model.generate(showing(PHOTO))
    assert model.accepts("image/jpeg")


@pytest.mark.parametrize("options", [{}, {"tools": ()}])
async def test_the_text_protocol_takes_no_media(connect, options, extra):
    model, _, chat = await connect("openai-text:small")
    await model.models[0].generate(showing(PHOTO, **options))
    assert "tower.jpg was left out" in chat.requests[0]["messages"][-1]["content"]
    assert not model.accepts("image/jpeg")
    assert not load_model(["local"]).accepts("image/jpeg")


async def test_a_fallback_is_told_what_was_left_out(connect):
    model, _, chat = await connect("gemini:flash", "openai:gpt", gemini=[out_of_quota("RequestsPerDay", "9000s")])
    assert model.accepts("audio/ogg")
    await model.generate(showing(PHOTO, VOICE))
    _, image, words = chat.requests[0]["messages"][1]["content"]
    assert image["type"] == "image_url"
    assert "voice.ogg was left out" in words["text"]
    assert not model.accepts("audio/ogg")
