"""Bytes to text, for files that people have saved."""

import io

import webencodings


def decode(content: bytes, name: str) -> str:
    """UTF-8, or what a BOM says. Line ends become `\\n`."""
    try:
        text, _ = webencodings.decode(content, "utf-8", errors="strict")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise ValueError(f"{name} is not UTF-8 text: save it as UTF-8")
    return io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
