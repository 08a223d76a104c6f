"""A chat inside this process: messages take the same way as a platform's, and replies come back as they are."""

from collections.abc import Callable
from dataclasses import replace

from threadcite.inbox.messages import Address, Incoming, Upload
from threadcite.log.events import Person, new_id
from threadcite.log.files import Attachment
from threadcite.log.result import Result
from threadcite.runtime.adapter import Adapter
from threadcite.runtime.engine import Runtime

OnReply = Callable[[str, Result], None]
"""Takes the id of a message, and its result."""


class DirectChat(Adapter[Result]):
    """The base of the adapters that have no platform: the terminal and `FakeChat`. Replies go to `on_reply`."""

    posts_any_time = False

    def __init__(self, runtime: Runtime, name: str, on_reply: OnReply, private: bool = True) -> None:
        self.name = name
        self.place = f"{self.platform}:{name}"
        self.runtime = runtime
        self._on_reply = on_reply
        self._is_private = private
        self._private_texts: list[str] = []
        self._private_files: list[Attachment] = []
        runtime.attach(self)

    async def send(self, text: str, uploads: tuple[Upload, ...] = (), by: str = "") -> str:
        """Send the bot a message, and return its id."""
        address = Address(platform=self.platform, chat=self.name, private=self._is_private, message=new_id())
        author = Person(id=f"{self.platform}:{by or 'user'}", name=by)
        keys = (address.key(address.message),)
        message = Incoming(
            keys=keys, address=address, author=author, place=self.place, text=text, uploads=uploads, member=True
        )
        await self.runtime.receive(message)
        return address.message

    def render(self, result: Result) -> list[Result]:
        return [result]

    async def post(self, address: Address, part: Result, key: str) -> str:
        if address.message:
            told_privately, self._private_texts = self._private_texts, []
            files, self._private_files = tuple(self._private_files), []
            self._on_reply(address.message, replace(part, private=tuple(told_privately), private_attachments=files))
        else:
            self._private_texts.append(part.text)
        return key

    async def post_file(self, address: Address, file: Attachment) -> str:
        if not address.message:
            self._private_files.append(file)
        return ""  # The result holds any other.

    def private_address(self, address: Address) -> Address:
        """Return an address with no message. What is posted there is held for the next reply's `private`."""
        return address.model_copy(update={"message": ""})
