"""One text or reasoning part, given out with no hole and no repeat.

Deltas carry no offset and are not stored, so they can be trusted only while every one since
the part's opening has been seen. Otherwise the part stays silent until it closes, and the
stored text supplies the rest.
"""


class TextTrack:
    __slots__ = (
        "_broken",
        "_given",
        "_opened",
        "_seen",
        "_stored",
        "_waiting",
        "discarded",
        "is_commentary",
        "kind",
    )

    def __init__(self) -> None:
        self.kind: str | None = None
        """The part's type, once known: a delta can come before its part."""
        self.discarded = self.is_commentary = False
        self._opened = False
        self._broken = False
        self._waiting = ""
        self._given = bytearray()  # As a list of deltas, it would take ten times the memory.
        self._seen: set[int] = set()
        self._stored: str | None = None

    @property
    def closed(self) -> bool:
        return self._stored is not None

    @property
    def is_flowing(self) -> bool:
        return self._opened and not self._broken

    @property
    def heard(self) -> str:
        return self._given_text + self._waiting

    @property
    def text(self) -> str:
        """The stored text or, where there is none, the streamed."""
        if self._stored is not None:
            return self._stored
        return "" if self.discarded else self._given_text

    @property
    def _given_text(self) -> str:
        return self._given.decode("utf-8", "surrogatepass")

    def describe(self, kind: str, *, is_commentary: bool) -> None:
        self.kind, self.is_commentary = kind, is_commentary

    def open(self, text: str) -> str:
        """Note that the stream announces the part, and return the deltas that overtook this."""
        if self._opened or self.closed:
            return ""
        self._opened = True
        self._broken |= bool(text)  # No telling which deltas it already holds.
        return "" if self._broken else self._give("")

    def add(self, event_id: str, delta: str) -> str:
        """Take in a delta, and return the text that can be given out now."""
        key = hash((event_id, delta))
        if self._broken or key in self._seen:
            return ""
        self._seen.add(key)
        if self._opened:
            return self._give(delta)
        self._waiting += delta
        return ""

    def interrupt(self) -> None:
        self._broken |= self._opened or bool(self._waiting)

    def close(self, stored: str) -> str:
        """Take in the stored text, and return the rest. There is none if a plugin rewrote it."""
        given = self._given_text
        self._stored, self._broken, self._waiting = stored, True, ""
        self._given.clear()
        self._seen.clear()
        return stored[len(given) :] if stored.startswith(given) else ""

    def discard(self) -> bool:
        """Give up a part that the server abandoned. Return whether a reader has text of it."""
        self._broken = True
        if self.discarded or not (self._given or self._stored):
            return False
        self.discarded = True
        return True

    def _give(self, text: str) -> str:
        if self._waiting:
            joined = (self._waiting + text).encode("utf-16-le", "surrogatepass")
            text, self._waiting = joined.decode("utf-16-le", "surrogatepass"), ""
        if not text.isascii() and "\ud800" <= text[-1] <= "\udbff":
            # The pair's other half may be in the next delta.
            text, self._waiting = text[:-1], text[-1]
        self._given += text.encode("utf-8", "surrogatepass")
        return text
