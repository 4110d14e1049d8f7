"""The images that travel inside a map."""

import base64
import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import count
from pathlib import PurePosixPath

from PIL import Image

MAX_PIXELS = 4096 * 4096  # of one image
SUFFIXES = {
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg"),
    "GIF": (".gif",),
    "BMP": (".bmp",),
    "WEBP": (".webp",),
}
WANTED = "PNG, JPEG, GIF, BMP or WebP of up to 4096 x 4096 px"

_UNSAFE = re.compile(r"[^\w .,()+-]")
_LONGEST = 60  # characters of a file's stem


def image_in(content: bytes) -> Image.Image | None:
    """None for what is no image of a kind and a size that we draw. Only its header is read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=[*SUFFIXES])
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return image if image.width * image.height <= MAX_PIXELS else None


def decoded(text: str) -> bytes:
    """Empty for what is not base64."""
    try:
        return base64.b64decode(text)
    except ValueError:
        return b""


def file_names(wanted: str, image: Image.Image) -> Iterator[str]:
    """Names to try for an image, its own first. None is hidden, a path, or of another suffix."""
    path, suffixes = PurePosixPath(wanted.replace("\\", "/")), SUFFIXES.get(image.format or "")
    suffixes = suffixes or SUFFIXES["JPEG"]  # cameras' JPEGs open under another name
    suffix = path.suffix if path.suffix.lower() in suffixes else suffixes[0]
    stem = _UNSAFE.sub("_", path.stem).lstrip(". ")[:_LONGEST] or "image"
    yield stem + suffix
    yield from (f"{stem}-{number}{suffix}" for number in count(2))
