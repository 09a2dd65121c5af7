"""One limit on cost that many runs share."""

import threading
from fractions import Fraction

from .._util.checks import check_positive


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
        self._resumable: dict[str, Account] = {}
        self._lock = threading.Lock()

    @property
    def max_cost(self) -> float:
        """The limit, in US dollars."""
        return self._max_cost

    @property
    def spent(self) -> float:
        """What all its runs have cost so far, those that failed or are under way included."""
        return round(float(self._spent), 12)

    @property
    def remaining(self) -> float:
        """What is left, which is never less than zero."""
        return max(round(self._max_cost - self.spent, 12), 0.0)

    def __repr__(self) -> str:
        return f"Budget(max_cost={self.max_cost!r}, spent={self.spent!r})"


class Account:
    """This is one turn's share of a budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget, self._cost = budget, Fraction()

    def charge(self, cost_so_far: float) -> None:
        """The stream and the plugin both tell the total, and either may be behind."""
        with self._budget._lock:
            if (more := Fraction(cost_so_far) - self._cost) > 0:
                self._budget._spent += more
                self._cost += more

    def refusal(self, unreported: float = 0.0) -> str | None:
        """Returns why no call may begin, if the budget is used up."""
        budget = self._budget
        if budget.remaining > unreported:
            return None
        return f"the budget of ${budget.max_cost:g} is used up, with ${budget.spent:g} spent"


def account_in(budget: Budget, key: str | None) -> Account:
    """A turn that is resumed by its `message_id` is not charged twice."""
    return budget._resumable.setdefault(key, Account(budget)) if key else Account(budget)
