"""What differs between Linux, WSL, macOS and Windows."""

import errno
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier, Timer

import pytest
from platformdirs.macos import MacOS

from app.text.shell import quoted
from content.files import load_text
from content.free_names import free_path
from content.rulebook import RULEBOOK
from engine.core.refusal import Refusal
from engine.core.state import State
from saves import disk
from saves.journal import Journal
from saves.reading import read
from tests.saves.systems import WINDOWS, posix_only, windows_only

F_FULLFSYNC = 51


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


@posix_only("the first release did not run")
def test_this_release_and_the_first_keep_each_other_out(path):
    import fcntl

    with Journal.create(path, {}), path.open() as first, pytest.raises(BlockingIOError):
        fcntl.flock(first, fcntl.LOCK_EX | fcntl.LOCK_NB)
    with path.open() as first, refused("save.locked"):
        fcntl.flock(first, fcntl.LOCK_EX | fcntl.LOCK_NB)
        Journal.open(path)


@windows_only
def test_no_byte_that_a_watcher_reads_is_locked(path):
    import msvcrt

    with Journal.create(path, {"seed": 1}), path.open("rb") as watcher:
        msvcrt.locking(watcher.fileno(), msvcrt.LK_NBLCK, disk.MAX_MEGABYTES * 1_000_000)
        assert b"seed = 1" in watcher.read()


@pytest.mark.parametrize("empty_file_first", [False, True])
def test_of_many_creators_one_wins_and_keeps_its_save(tmp_path, empty_file_first):
    start = Barrier(4)

    def create(path, seed):
        start.wait()
        try:
            return seed, Journal.create(path, {"seed": seed})
        except Refusal as refusal:
            assert refusal.code in ("save.exists", "save.locked")

    paths = [tmp_path / f"{n}.toml" for n in range(20)]
    with ThreadPoolExecutor(4) as pool:
        for path in paths:
            if empty_file_first:
                path.touch()
            ((seed, journal),) = filter(None, list(pool.map(create, [path] * 4, range(4))))
            with journal:
                journal.append({"n": 1})
            assert (read(path).header, read(path).entries) == ({"seed": seed}, [{"n": 1}])
    assert set(tmp_path.iterdir()) == set(paths)


def test_a_writer_that_slips_in_before_the_lock_keeps_its_entry(path, monkeypatch):
    put_in_place = disk.system.put_in_place

    def then_another_writes(draft, real):
        put_in_place(draft, real)
        with Journal.open(real)[0] as other:
            other.append({"n": 1})

    monkeypatch.setattr(disk.system, "put_in_place", then_another_writes)
    with refused("save.exists"):
        Journal.create(path, {})
    assert read(path).entries == [{"n": 1}]


def test_a_watcher_that_has_the_empty_file_open_does_not_stop_a_new_save(path):
    path.touch()
    with path.open("rb") as watcher:
        Timer(0.05, watcher.close).start()
        Journal.create(path, {"seed": 1}).close()
    assert read(path).header == {"seed": 1}


def test_a_watcher_that_has_the_save_open_stops_neither_cutting_nor_writing(path):
    Journal.create(path, {}).close()
    path.write_bytes(path.read_bytes() + b"\n[entry.1]\nn = 7")
    with path.open("rb") as watcher, Journal.open(path)[0] as journal:
        journal.append({"n": 1})
        assert watcher.read().endswith(b"[session.end]\n\n[entry.1]\nn = 1\n\n[entry.1.end]\n")


@pytest.mark.skipif(sys.platform != "linux", reason="WSL is Linux")
def test_no_open_file_is_renamed_since_wsl_would_lose_it(path, monkeypatch):
    replace, open_drafts = Path.replace, []

    def watched(draft, target):
        open_drafts.append([fd for fd in Path("/proc/self/fd").iterdir() if fd.resolve() == draft])
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", watched)
    Journal.create(path, {}).close()
    assert open_drafts == [[]]


@posix_only("there is no fcntl")
@pytest.mark.parametrize(
    ("answer", "calls", "kept"),
    [(0, ["full"], True), (errno.ENOTSUP, ["full", "plain"], True), (errno.EIO, ["full", "full"], False)],
)
def test_macos_is_asked_to_flush_the_drive(path, monkeypatch, answer, calls, kept):
    """The system's answers are played. A failed entry is cut off, and that is synced too."""
    import fcntl

    made = []

    def control(descriptor, command):
        assert command == F_FULLFSYNC
        made.append("full")
        if answer:
            raise OSError(answer, os.strerror(answer))

    with Journal.create(path, {}) as journal, monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
        patch.setattr(fcntl, "fcntl", control)
        patch.setattr(os, "fsync", lambda _: made.append("plain"))
        if kept:
            journal.append({"n": 1})
        else:
            with refused("save.write_failed"):
                journal.append({"n": 1})
    assert (made, len(read(path).entries)) == (calls, kept)


@windows_only
@pytest.mark.parametrize("name", ["19:30.toml", "what?.toml", "con.toml", "NUL", "evening."])
def test_a_name_that_windows_would_misread_is_refused(tmp_path, name):
    with refused("save.write_failed"):
        Journal.create(Path(f"{tmp_path}\\{name}"), {})
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("stem", "name"),
    [("aux", "aux-2.toml"), ("Com1", "Com1-2.toml"), ("auxa", "auxa.toml"), ("a: b?", "a- b-.toml")],
)
def test_a_name_that_drd_makes_up_suits_every_system(tmp_path, stem, name):
    assert free_path(tmp_path, stem).name == name


def test_a_path_in_a_message_is_quoted_for_the_systems_shell():
    assert quoted(Path("evening.toml")) == "evening.toml"
    assert quoted(Path("a b&c.toml")) == ('"a b&c.toml"' if WINDOWS else "'a b&c.toml'")


@posix_only("macOS's folders cannot be asked for")
def test_the_data_folder_of_macos_is_where_the_manual_says(monkeypatch):
    assert MacOS("drd").user_data_path == Path(os.environ["XDG_DATA_HOME"], "drd")
    monkeypatch.delenv("XDG_DATA_HOME")
    assert MacOS("drd").user_data_path == Path.home() / "Library/Application Support/drd"


def test_toml_1_1_is_read_in_saves_and_in_content(path):
    """A table in braces may span lines and end in a comma, and `\\x` is an escape."""
    Journal.create(path, {}).close()
    path.write_bytes(path.read_bytes() + b'\n[entry.1]\nn = {\n  a = "\\x41",\n}\n[entry.1.end]\n')
    assert read(path).entries == [{"n": {"a": "A"}}]
    (loaded,) = load_text('monsters = [{\n  name = "\\x41rgh",\n  hp = 3,\n}]', State(book=RULEBOOK))
    assert [row["name"] for row in loaded.rows] == ["Argh"]
