"""Files as parts of a prompt. Their bytes travel with it, so the server can be anywhere."""

import base64
import os
from collections.abc import Sequence
from pathlib import Path

import attrs

from .._util.encoding import decode
from .options import File

DEFAULT_MAX_BYTES = 20 * 2**20

_CHUNK = 2**20
# The media that models take, from the library's names for them to the providers'.
_MEDIA = {
    **{name: name for name in ("image/gif", "image/jpeg", "image/png", "image/webp")},
    **{name: name for name in ("video/mp4", "video/quicktime", "video/webm")},
    **{name: name for name in ("application/pdf", "audio/aac", "audio/ogg")},
    "image/apng": "image/png",
    "audio/mpeg": "audio/mp3",
    "audio/x-flac": "audio/flac",
    "audio/x-wav": "audio/wav",
}


@attrs.frozen
class Attachment:
    name: str
    mime: str
    data_url: str = attrs.field(repr=False)


def read_files(files: Sequence[File], limit: int) -> tuple[Attachment, ...]:
    if isinstance(files, str | bytes | os.PathLike):
        raise TypeError("files must be a list: write files=[path]")
    attachments, room = [], limit
    for file in files:
        name, content = _read(file, room + 1)
        room -= len(content)
        if room < 0:
            raise ValueError(f"{name} takes the attachments past max_attachment_bytes={limit}")
        mime, content = _typed(name, content)
        url = f"data:{mime};base64,{base64.b64encode(content).decode()}"
        attachments.append(Attachment(name, mime, url))
    return tuple(attachments)


def _read(file: File, most: int) -> tuple[str, bytes]:
    match file:
        case (str(name), bytes() | bytearray() as content):
            return name, bytes(content)
        case (str(name), other):
            raise TypeError(
                f"the content of {name} must be bytes, not {type(other).__name__}: encode it"
            )
        case str() | os.PathLike():
            path, chunks = Path(file).expanduser(), []
            with path.open("rb") as stream:  # One read would allocate all of `most`.
                while chunk := stream.read(min(most, _CHUNK)):
                    chunks.append(chunk)
                    most -= len(chunk)
            return path.name, b"".join(chunks)
    raise TypeError(f"a file must be a path or (name, bytes), not {type(file).__name__}")


def _typed(name: str, content: bytes) -> tuple[str, bytes]:
    import filetype

    mime = filetype.guess_mime(content)
    # Prose can begin as a GIF does, and only a PDF can be plain text throughout.
    if mime == "application/pdf":
        return mime, content
    try:
        return "text/plain", decode(content, name).encode()
    except ValueError:
        if mime in _MEDIA:
            return _MEDIA[mime], content
        if mime:
            raise ValueError(
                f"{name} is {mime}, and only text, PDFs, images, audio and video can be attached"
                f" ({', '.join(sorted(set(_MEDIA.values())))})"
            ) from None
        raise
