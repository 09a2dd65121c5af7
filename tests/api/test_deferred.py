"""A model is a whole attrs class, whichever use of it comes first."""

import copy
import inspect
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

from opencode_api import models
from opencode_api._runtime import deferred
from opencode_api._runtime.record import Record


def model(define):
    @define(kw_only=True, eq=False, repr=False)
    class Model(Record):
        """Has each kind of field."""

        name: str
        kind: str = "plain"
        key: str | None = attrs.field(default=None, repr=False, metadata={"key": "apiKey"})

    return Model


def subclassed(cls):
    child = attrs.make_class("Child", {"more": attrs.field(default=1)}, (cls,), slots=True)
    return attrs.asdict(child(name="a"))


FIRST_USES = {
    "construct": lambda cls: attrs.asdict(cls(name="a", key="k")),
    "signature": lambda cls: str(inspect.signature(cls)),
    "fields": attrs.fields,
    "decode": lambda cls: copy.deepcopy(cls.from_dict({"name": "a", "apiKey": "k"})).to_dict(),
    "subclass": subclassed,
    "slots": lambda cls: (hasattr(cls(name="a"), "__dict__"), cls.__doc__),
}


@pytest.mark.parametrize("use", FIRST_USES.values(), ids=FIRST_USES)
def test_a_deferred_class_acts_as_an_eager_one(use):
    assert use(model(deferred.define)) == use(model(attrs.define))


def test_threads_can_share_the_first_use():
    cls, together = model(deferred.define), threading.Barrier(8)

    def construct(name):
        together.wait()
        return cls(name=name).name

    with ThreadPoolExecutor(8) as pool:
        assert "".join(pool.map(construct, "abcdefgh")) == "abcdefgh"


def in_new_process(program, stdin=b""):
    return subprocess.check_output([sys.executable, "-c", program], input=stdin).strip()


def test_unpickling_can_be_the_first_use():
    todo = models.Todo(content="Ship", status="pending", priority="high")
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    assert in_new_process(program, pickle.dumps(todo)).decode() == repr(todo)


def test_importing_the_client_completes_no_model():
    program = """
from opencode_ext import AsyncOpencode
from opencode_api import models
classes = [each for name in models.__all__ if isinstance(each := getattr(models, name), type)]
print({type(vars(cls)["__init__"]).__name__ for cls in classes})
"""
    assert in_new_process(program) == b"{'_Unwritten'}"
