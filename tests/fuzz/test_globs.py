"""`default` rules rest on the intersection of two of the server's patterns."""

import itertools
import re

from hypothesis import given
from hypothesis import strategies as st

from opencode_ext._rules.wildcards import intersection

TEXTS = ["".join(each) for size in range(6) for each in itertools.product("ab ", repeat=size)]
patterns = st.text("ab *?", min_size=1, max_size=5)


def matched(pattern):
    """As the server matches."""
    expression = re.sub(r" \.\*$", "( .*)?", pattern.replace("*", ".*").replace("?", "."))
    return {text for text in TEXTS if re.fullmatch(expression, text)}


@given(patterns, patterns)
def test_an_intersection_matches_what_both_do(first, second):
    found = set().union(*map(matched, intersection(first, second)))
    assert found == matched(first) & matched(second)
