"""What the model reads of a tool's result, in the form of the Model Context Protocol."""

import base64
import inspect
from typing import Any

import filetype
import pydantic_core

Content = dict[str, Any]

_IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")
# The server saves a longer output to a file, and its `read` tool cuts each longer line short.
MAX_INLINE_BYTES, MAX_INLINE_LINES, MAX_LINE = 50_000, 2000, 1900
BROKEN_LINES = "[Long lines are broken up. A line that ends with ⏎ goes on in the next.]"


def content_of(value: Any) -> list[Content]:
    """Return text as it is, an image as an image, and all else as JSON."""
    if value is None:
        return []
    if image := _image_in(value):
        return [image]
    if isinstance(value, list | tuple) and any(map(_image_in, value)):
        return [each for item in value for each in content_of(item)]
    if inspect.isasyncgen(value):
        raise TypeError("it returned an async generator: return a list of its items instead")
    if isinstance(value, bytes | bytearray | memoryview):
        try:
            value = bytes(value).decode()
        except UnicodeDecodeError:
            raise TypeError("it returned bytes that are neither an image nor UTF-8 text") from None
    if not isinstance(value, str):
        value = pydantic_core.to_json(value, indent=2, fallback=str).decode()
    return [{"type": "text", "text": readable(value)}]


def readable(text: str) -> str:
    """Break up the long lines of a text that the model will have to read from a file."""
    lines = text.split("\n")
    is_inline = (
        len(lines) < MAX_INLINE_LINES and len(text.encode(errors="replace")) < MAX_INLINE_BYTES
    )
    if is_inline or max(map(len, lines)) <= MAX_LINE:
        return text
    broken = (
        "⏎\n".join(line[at : at + MAX_LINE] for at in range(0, len(line), MAX_LINE))
        for line in lines
    )
    return "\n".join([BROKEN_LINES, *broken])


def _image_in(value: Any) -> Content | None:
    if hasattr(value, "to_image_content"):  # This is the `Image` of the MCP package.
        return dict(value.to_image_content().model_dump(by_alias=True, exclude_none=True))
    if hasattr(value, "_repr_png_"):  # Pillow's images have this, for Jupyter.
        value = value._repr_png_()
    if not isinstance(value, bytes | bytearray | memoryview):
        return None
    mime = filetype.guess_mime(bytes(value[:8192])) if value else None
    data = {"type": "image", "mimeType": mime}
    return {**data, "data": base64.b64encode(value).decode()} if mime in _IMAGES else None
