"""Decoding the files that people have saved, and escaping text for their terminals."""

import re

import webencodings

# Control characters but tab and newline, bidirectional overrides, and lone surrogates. CI
# runners obey `##[` and `##vso[` anywhere in a line, so that bracket counts too.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FOR_A_RUNNER = re.compile(r"(?i)(##(?:vso|teamcity)?)\[")


def decode(content: bytes, name: str) -> str:
    """Decode a file as UTF-8, or as its BOM says. Line ends are left alone."""
    try:
        text, _ = webencodings.decode(content, "utf-8", errors="strict")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise ValueError(f"{name} is not UTF-8 text: save it as UTF-8")
    return str(text)


def printable(text: str) -> str:
    """Escape the characters that a terminal or a CI runner would act on."""
    escaped = _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))
    return _FOR_A_RUNNER.sub(r"\1\\[", escaped)
