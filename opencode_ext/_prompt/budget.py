"""One limit on cost that many runs share."""

import contextlib
import threading
from collections.abc import Iterator
from fractions import Fraction

import attrs

from .._util.validation import check_positive


class Budget:
    """One limit on cost for many runs, in any threads and clients of this process.

    Pass it as `budget=`. Once it is used up, no further call of a model begins.

    Args:
        max_cost: The limit, in US dollars.
        spent: What has been spent already, such as a total that you have stored.
    """

    def __init__(self, max_cost: float, spent: float = 0.0) -> None:
        check_positive("max_cost", max_cost)
        check_positive("spent", spent, or_zero=True)
        self._max_cost, self._spent = max_cost, Fraction(spent)
        self._bills: dict[tuple[str, str], _Bill] = {}
        self._lock = threading.Lock()

    @property
    def max_cost(self) -> float:
        """The limit, in US dollars."""
        return self._max_cost

    @property
    def spent(self) -> float:
        """What all its runs have cost so far, with an estimate for calls that report no usage."""
        return round(float(self._spent), 12)

    @property
    def remaining(self) -> float:
        """What is left, which is never less than zero."""
        return max(round(self._max_cost - self.spent, 12), 0.0)

    def __repr__(self) -> str:
        return f"Budget(max_cost={self.max_cost!r}, spent={self.spent!r})"


@attrs.define
class _Bill:
    """What one turn has been charged."""

    reported: Fraction = Fraction()
    estimated: Fraction = Fraction()
    followers: int = 0


class Account:
    """One run's use of a budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget, self._bill = budget, _Bill()

    @contextlib.contextmanager
    def sharing(self, session_id: str, message_id: str, *, is_resumed: bool) -> Iterator[None]:
        """Share one bill with the other runs of this turn, so that it is not charged twice.

        A `message_id` that was undone, or whose session was deleted, begins another turn.
        """
        key, bills = (session_id, message_id), self._budget._bills
        with self._budget._lock:
            known = bills.get(key)
            bill = bills[key] = known if known and (is_resumed or known.followers) else _Bill()
            bill.followers += 1
        self._bill = bill
        try:
            yield
        finally:
            with self._budget._lock:
                bill.followers -= 1

    def charge(self, reported: float, estimated: float = 0.0) -> None:
        """Raise the turn's totals. The stream and the plugin both tell them, and either may lag."""
        bill = self._bill
        with self._budget._lock:
            before = bill.reported + bill.estimated
            bill.reported = max(bill.reported, Fraction(reported))
            bill.estimated = max(bill.estimated, Fraction(estimated))
            self._budget._spent += bill.reported + bill.estimated - before

    def refusal(self) -> str | None:
        """Return why no call may begin, if the budget is used up."""
        budget = self._budget
        if budget.remaining:
            return None
        return f"the budget of ${budget.max_cost:g} is used up, with ${budget.spent:g} spent"
