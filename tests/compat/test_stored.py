"""What each release wrote to disk opens whole. The scripts here made the fixtures."""

import contextlib
import hashlib
import json
import os
import pickle
import tarfile
import typing
from pathlib import Path

import attrs
import pytest

import opencode_ext
from opencode_ext import AnsweredEvent, HighEvent, PromptAck, RunError, event_from_dict, replay
from opencode_ext._files.checkout import Checkout
from opencode_ext._files.journal import Undoing
from tests.compat.write_store import play
from tests.support.disk import walk

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/values.pickle"))
STORES = sorted(Path(__file__).parent.glob("*/store.tar.xz"))
RECORDINGS = [path for release in RELEASES for path in sorted(release.glob("*.jsonl"))]


def load(path):
    return pickle.loads(path.with_suffix(".pickle").read_bytes())


def as_of(old, new):
    """The new value, with defaults in place of the fields that the old one's release lacked."""
    if isinstance(new, list):
        return [as_of(*pair) for pair in zip(old, new, strict=True)]
    if isinstance(new, RunError):
        return RunError(new.reason, new.message, as_of(old.partial, new.partial), new.server_error)
    if not type(new).__module__.startswith("opencode_ext"):
        return new
    stored = (name for name in attrs.fields_dict(type(new)) if was_stored(old, name))
    return type(new)(**{name: as_of(getattr(old, name), getattr(new, name)) for name in stored})


def was_stored(value, name):
    with contextlib.suppress(AttributeError):
        object.__getattribute__(value, name)
        return True
    return False


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_recording_replays_as_the_events_that_its_release_pickled(path):
    stored = load(path)
    assert as_of(stored, replay(path)) == stored
    assert pickle.loads(pickle.dumps(stored)) == stored


def test_the_fixtures_hold_every_kind_of_event():
    kinds = {type(event) for path in RECORDINGS for event in load(path)}
    assert kinds == set(typing.get_args(HighEvent)) - {AnsweredEvent}  # No run gives that.


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_errors_and_acks(release):
    stored = load(release / "values")
    assert stored["ack"] == PromptAck(message_id="msg_1", part_ids=["prt_1"])
    assert len(stored["errors"]) == (17 if release.name.startswith("daf8f67") else 15)
    private = {"DecodeError": ValueError, "Refused": opencode_ext.APIConnectionError}
    for error, name, text in stored["errors"]:
        assert isinstance(error, private.get(name) or getattr(opencode_ext, name))
        assert str(error) == text
        if isinstance(error, opencode_ext.APIError):
            assert (error.status, error.type, error.body) == (400, "Kind", {"message": "it failed"})


def test_an_old_pickle_has_the_defaults_of_newer_fields():
    events = pickle.loads((Path(__file__).parent / "7173c16/everything.pickle").read_bytes())
    call = next(event for event in events if event.kind == "tool_result")
    assert (events[0].text, call.exit_code, call.metadata) == ("", None, {})
    assert [event_from_dict(event.to_dict()) for event in events] == events
    assert pickle.loads(pickle.dumps(events)) == events


@pytest.mark.parametrize("archive", STORES, ids=lambda path: path.parent.name)
def test_a_snapshot_store_gives_the_same_diff_and_undo(archive, tmp_path, monkeypatch):
    with tarfile.open(archive) as stored:
        stored.extractall(tmp_path, filter="fully_trusted")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    root, expected = tmp_path / "work", load(tmp_path / "expected")
    # A checkout's folder in the store is named after its path, which is another one here.
    [folder] = filter(Path.is_dir, tmp_path.glob("data/*/snapshots/v1/checkouts/*"))
    folder.rename(folder.with_name(hashlib.sha256(os.fsencode(root)).hexdigest()[:24]))

    checkout, records = Checkout.holding("ses", str(root))
    turns = [records["first"], records["second"]]
    assert [checkout.diff([each]) for each in turns] == expected["diffs"]
    assert checkout.undo(turns, Undoing("ses", [*records], [])) == expected["undone"]
    assert walk(root, folders=True) == expected["before"]
    assert [each.path for each in checkout.diff([play(root, "new", "touch new")])] == ["new"]


@pytest.mark.parametrize(
    "name",
    [
        "_preflight.Unacceptable",
        "_run.backend.InvalidRequest",
        "_v1.changes.Unknowable",
        "_line.InvalidRequest",
        "_line.Incomplete",
        "_line.Unreadable",
        "_session.host_link.HostGone",
        "_session.host_link.Taken",
        "_files.place.FilesError",
    ],
)
def test_a_private_error_that_a_release_let_out_is_still_an_opencode_error(name):
    module, _, kind = f"opencode_ext.{name}".rpartition(".")
    error = pickle.loads(f"c{module}\n{kind}\n(Vit failed\ntR.".encode())
    assert (isinstance(error, opencode_ext.OpencodeError), str(error)) == (True, "it failed")


@pytest.mark.both_versions
async def test_an_export_is_restored_with_its_history(oc, major, script, model, tmp_path):
    [path] = Path(__file__).parent.glob(f"exports/format-*-{major}.x.json")
    stored = json.loads(path.read_bytes())
    chat = await oc.restore(stored["export"], directory=tmp_path)
    assert await chat.history() == [*map(event_from_dict, stored["history"])]
    assert (await chat.run(script("Still here."))).text == "Still here."
    assert ("A note." in str(model.calls[-1].messages), "webfetch" in model.calls[-1].tools) == (
        True,
        False,
    )
