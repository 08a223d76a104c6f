"""Scales a large photo down to what models look at, once, so that it is not stored and sent whole at every step."""

import asyncio
import io
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

from threadcite.log.files import MOST_MEDIA_BYTES, Attachment

logger = logging.getLogger(__name__)

_SMALL_BYTES = 1_000_000
_PIXELS = 4_000_000  # By area, so that a long screenshot stays legible.
_MOST_DECODED_PIXELS = 20_000_000  # At 4 bytes each, whatever the file's size.
_MOST_JPEG_PIXELS = 65_000_000  # A JPEG is scaled as it is decoded.
_QUALITIES = (85, 70, 50)
_ENOUGH_BYTES = MOST_MEDIA_BYTES // 10  # So that a whole album fits one prompt.


async def scaled_down(photo: Attachment) -> Attachment:
    """Return a large JPEG or PNG as a smaller JPEG. Any other file, or one that cannot be decoded, is unchanged."""
    if len(photo.data) <= _SMALL_BYTES or not photo.media_type.startswith("image/"):
        return photo
    try:
        data = await asyncio.get_running_loop().run_in_executor(_decoder(), _as_jpeg, photo.data)
    except Exception as error:  # Pillow raises many kinds. The model may still read it.
        logger.info("A photo is kept as it came: %s", error)
        return photo
    return replace(photo, media_type="image/jpeg", data=data) if len(data) < len(photo.data) else photo


@cache
def _decoder() -> ThreadPoolExecutor:
    """Return the one thread that decodes photos, so that only one at a time is in memory as pixels."""
    return ThreadPoolExecutor(1, thread_name_prefix="threadcite-photos")


def _as_jpeg(data: bytes) -> bytes:
    """Decode a photo, scale it down, turn it upright and encode it as a JPEG."""
    from PIL import Image, ImageOps

    image: Image.Image = Image.open(io.BytesIO(data), formats=["JPEG", "PNG"])
    pixels = image.width * image.height
    # Pillow would turn 16 bits of grey to white.
    if pixels > (_MOST_DECODED_PIXELS if image.format == "PNG" else _MOST_JPEG_PIXELS) or image.mode.startswith("I"):
        raise ValueError(f"it has {pixels} pixels of the mode {image.mode}")
    scale = min((_PIXELS / pixels) ** 0.5, 1)
    size = max(int(image.width * scale), 1), max(int(image.height * scale), 1)
    image.draft("RGB", size)
    if image.has_transparency_data:  # What is under a clear pixel is usually black, like the text beside it.
        clear = image if image.mode == "RGBA" else image.convert("RGBA")
        ground = Image.new("RGB", image.size, "white")
        ground.paste(clear, mask=clear)
        ground.info, image = image.info, ground
        del clear
    image = (image if image.mode == "RGB" else image.convert("RGB")).resize(size)
    ImageOps.exif_transpose(image, in_place=True)
    for quality in _QUALITIES:
        image.save(out := io.BytesIO(), "JPEG", quality=quality)
        if out.tell() <= _ENOUGH_BYTES:
            break
    return out.getvalue()
