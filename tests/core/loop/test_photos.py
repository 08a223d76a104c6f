"""Photos are bounded for each message, each prompt and each person."""

import asyncio
import io
import random

import pytest
from PIL import Image

from threadcite import Agent, Attachment, Thread
from threadcite.inbox.messages import Upload
from threadcite.log.events import Completion
from threadcite.log.files import MOST_MEDIA_BYTES
from threadcite.models.base import Model, Said
from threadcite.runtime.direct_chat import DirectChat
from threadcite.runtime.engine import Runtime
from threadcite.runtime.policy import Policy
from threadcite.store import Store
from threadcite_bots.config.settings import Settings

pytestmark = pytest.mark.slow


class Seeing(Model):
    def __init__(self):
        self.prompts = []
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    def accepts(self, media_type):
        return True

    async def generate(self, prompt, on_draft):
        self.prompts.append(prompt)
        await self.may_answer.wait()
        return Completion(text="I see!")

    @property
    def shown(self):
        return [file for message in self.prompts[-1].messages if isinstance(message, Said) for file in message.media]


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, random.Random(0).randbytes(len(Image.new(mode, size).tobytes())))


def saved(image, kind, **options):
    image.save(out := io.BytesIO(), kind, **options)
    return Attachment(f"photo.{kind.lower()}", f"image/{kind.lower()}", out.getvalue())


def opaque(name, megabytes):
    return Attachment(name, "image/heic", bytes(int(megabytes * 10**6)))


async def as_shown(photo):
    await Agent(model := Seeing()).ask("What is this?", files=[photo])
    return model.shown[0]


async def test_a_large_photo_is_scaled_down_and_stays_upright():
    (exif := Image.Exif())[0x0112] = 6  # Taken with the phone on its side.
    shown = await as_shown(photo := saved(noise((3200, 2000)), "JPEG", exif=exif, quality=95))
    assert Image.open(io.BytesIO(shown.data)).size == (1581, 2529)
    assert len(shown.data) < len(photo.data) / 2


async def test_a_long_screenshot_keeps_its_width_and_what_is_clear_turns_white():
    screenshot = Image.new("RGBA", (800, 5000))
    screenshot.paste(noise((800, 800)))
    shown = await as_shown(saved(screenshot, "PNG"))
    image = Image.open(io.BytesIO(shown.data))
    assert (shown.media_type, image.size, image.getpixel((400, 4000))) == ("image/jpeg", (800, 5000), (255, 255, 255))


@pytest.mark.parametrize("kind", ["small", "cut off", "too many pixels", "16 bits", "another format"])
async def test_any_other_picture_is_passed_on_as_it_came(kind):
    padding = bytes(10**6)
    data = {
        "small": lambda: saved(noise((300, 300)), "PNG").data,
        "cut off": lambda: saved(noise((1000, 1000)), "PNG").data[:2_000_000],
        "too many pixels": lambda: saved(Image.new("1", (9000, 9000)), "PNG").data + padding,
        "16 bits": lambda: saved(noise((1000, 1000), "I;16"), "PNG").data,
        "another format": lambda: saved(noise((1000, 1000)), "BMP").data,
    }[kind]()
    assert await as_shown(photo := Attachment("photo.png", "image/png", data)) == photo


async def test_a_message_holds_ten_files_and_the_rest_get_one_line():
    result = await Agent(model := Seeing()).ask("And these?", files=[opaque(f"p{n}", 0.001) for n in range(50)])
    assert len(model.shown) == 10
    assert result.notices == ("I read 10 files of one message. Send p10, and any after it, in the next.",)


async def test_a_message_holds_as_many_bytes_as_one_prompt():
    result = await Agent(model := Seeing()).ask("And these?", files=[opaque("a", 10), opaque("b", 10), opaque("c", 1)])
    assert [file.name for file in model.shown] == ["a", "c"]
    assert result.notices == ("b is past the limit on files in one message (14 MB); send it in the next.",)


@pytest.mark.parametrize(("each", "megabytes"), [(1, 6), (10, 0.001)], ids=["bytes", "number"])
async def test_a_prompt_shows_the_latest_photos_and_names_the_rest(each, megabytes):
    agent, thread = Agent(model := Seeing()), Thread()
    for name in "abc":
        await agent.ask("And this?", thread, files=[opaque(name, megabytes)] * each)
    assert [file.name for file in model.shown] == ["b"] * each + ["c"] * each
    assert "newer files took the room: a" in model.prompts[-1].messages[0].text


@pytest.mark.stores("sqlite", "postgres")
async def test_one_persons_photos_take_turns_off_the_clock_and_other_peoples_do_not_wait(database):
    downloading, most_downloading, results = set(), 0, []

    class Chat(DirectChat):
        platform = "terminal"

        async def download(self, upload):
            nonlocal most_downloading
            downloading.add(task := asyncio.current_task())
            most_downloading = max(most_downloading, len(downloading))
            await asyncio.sleep(0.02)
            downloading.remove(task)
            return bytes(upload.size)

    async def until(condition):
        async with asyncio.timeout(30):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    (model := Seeing()).may_answer.clear()
    photo = Upload(reference="", name="photo", media_type="image/heic", size=MOST_MEDIA_BYTES)
    async with Store(Settings(database=database).database) as store, Runtime(Agent(model), store, Policy()) as runtime:
        chat = Chat(runtime, "chat", lambda message, result: results.append(result))
        for n in range(3):
            chat.place = f"terminal:{n}"
            await chat.send("Alice asks", (photo,), by="alice")
        while (await store.inbox.backlog()).waiting:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert most_downloading == 1
        chat.place = "terminal:bob"
        await chat.send("Bob asks", (photo,), by="bob")
        await until(lambda: len(model.prompts) > 1)
        assert [prompt.messages[0].text[:3] for prompt in model.prompts] == ["Ali", "Bob"]
        await asyncio.sleep(1)
        model.may_answer.set()
        await runtime.drained()
        runs = [Thread(await store.events.of(thread.id)).finished[0] for thread in await store.threads.all()]
    assert [result.status for result in results] == ["answered"] * 4
    assert sum(run.elapsed >= 1 for run in runs) == 2
