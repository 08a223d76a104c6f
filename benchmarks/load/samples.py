"""Long answers that pass the checks, and photos as large as a camera's. It is a tool file too."""

import io
import random
from itertools import count

from PIL import Image

from threadcite import Source

PHOTO_BYTES = 10_000_000

_STATIONS = 130


async def survey() -> Source:
    """Read the survey."""
    lines = (f"The depth is {100 + n} metres at that station, and the crew noted the wind." for n in range(_STATIONS))
    return Source(title="Survey", url="https://survey.example/depths", text=" ".join(lines))


def long_answer(chars: int) -> str:
    """Paragraphs, lists and tables, with a cited figure in each sentence. No two sentences are alike."""
    numbers = count()

    def fact() -> tuple[str, int]:
        number = next(numbers)
        return "".join("aeioubcdfg"[int(digit)] for digit in f"{number:03}"), 100 + number % _STATIONS

    def sentence() -> str:
        return "At the station `{0}` or {0}, the depth is **{1} metres**, and the crew noted the wind [1].".format(
            *fact()
        )

    blocks: list[str] = []
    while sum(len(block) + 2 for block in blocks) < chars:
        if len(blocks) % 8 == 7:
            rows = ("| {} | {} metres [1] |".format(*fact()) for _ in range(6))
            blocks.append("\n".join(["| Station | Depth |", "|---|---|", *rows]))
        elif len(blocks) % 4 == 2:
            blocks.append("\n".join(f"- {sentence()}" for _ in range(3)))
        else:
            blocks.append(" ".join(sentence() for _ in range(3)))
    return "\n\n".join(blocks)


def photo(kind: str) -> bytes:
    """Of just 10 MB. Noise compresses worse than any scene, also once it is scaled down."""
    noise = random.Random(0).randbytes
    out = io.BytesIO()
    if kind == "JPEG":
        Image.frombytes("RGB", (4000, 3000), noise(36_000_000)).save(out, "JPEG", quality=86)
    elif kind == "PNG":
        screen = Image.new("RGBA", (5120, 2880), "white")
        screen.paste(Image.frombytes("RGB", (1650, 1650), noise(3 * 1650**2)))
        screen.save(out, "PNG")
    if out.tell() > PHOTO_BYTES:
        raise ValueError(f"The {kind} has {out.tell()} bytes.")
    return out.getvalue() + noise(PHOTO_BYTES - out.tell())
