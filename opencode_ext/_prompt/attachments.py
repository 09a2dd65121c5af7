"""Files as parts of a prompt. Their bytes travel with it, so the server can be anywhere."""

import base64
import io
import os
from collections.abc import Sequence
from pathlib import Path, PurePath

import attrs

from .options import File

DEFAULT_MAX_BYTES = 20 * 2**20

# `mimetypes` varies by machine, and takes TypeScript's .ts for video.
_MEDIA = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
    ".pdf": "application/pdf",
    ".aac": "audio/aac",
    ".flac": "audio/flac",
    ".mp3": "audio/mp3",
    ".ogg": "audio/ogg",
    ".wav": "audio/wav",
    ".mov": "video/quicktime",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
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
        mime = _MEDIA.get(PurePath(name).suffix.lower(), "text/plain")
        if mime == "text/plain":
            content = _as_text(name, content).encode()
        url = f"data:{mime};base64,{base64.b64encode(content).decode()}"
        attachments.append(Attachment(name, mime, url))
    return tuple(attachments)


def _read(file: File, most: int) -> tuple[str, bytes]:
    match file:
        case (str(name), bytes(content)):
            return name, content
        case str() | os.PathLike():
            path = Path(file).expanduser()
            with path.open("rb") as stream:
                return path.name, stream.read(most)
    raise TypeError(f"a file must be a path or (name, bytes), not {type(file).__name__}")


def _as_text(name: str, content: bytes) -> str:
    problem = ValueError(
        f"{name} is neither UTF-8 text nor named as media ({', '.join(sorted(_MEDIA))})"
    )
    if b"\0" in content:
        raise problem
    try:
        return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise problem from None
