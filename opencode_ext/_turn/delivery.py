"""What a fold knows of the latest POST of a message."""

MAX_REPOSTS = 3


class Delivery:
    def __init__(self) -> None:
        self.began_at = 0.0
        self.acknowledged: bool | None = None
        """This is None while the POST is under way."""
        self.had_gap = False
        self._reposts = 0

    @property
    def may_repeat(self) -> bool:
        return self._reposts < MAX_REPOSTS

    def begin(self, now: float, *, is_stored: bool) -> None:
        self.began_at, self.acknowledged = now, is_stored or None

    def note(self, acknowledged: bool | None) -> None:
        self.acknowledged = acknowledged

    def note_gap(self) -> None:
        self.had_gap = True

    def repeat(self, began_at: float | None) -> None:
        self.acknowledged, self.had_gap = None, False
        self.began_at = self.began_at if began_at is None else began_at
        self._reposts += 1
