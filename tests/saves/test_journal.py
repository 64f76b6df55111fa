import errno
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from engine.core.refusal import Refusal
from saves import disk
from saves.journal import Journal
from saves.reading import read
from tests.saves.systems import WINDOWS, posix_only

WRITER = """
import itertools, os, pathlib, sys
from saves.journal import Journal

journal, contents = Journal.open(pathlib.Path(sys.argv[1]))
journal.set_aside_torn_tail()
for n in itertools.count(len(contents.entries) + 1):
    journal.append({"n": n, "text": "ř" * 3000})
    os.write(1, b"%d\\n" % n)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


@pytest.fixture
def journal(path):
    with Journal.create(path, {"seed": 1}, [{"n": 1}]) as journal:
        yield journal


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


def numbers(path):
    return [entry["n"] for entry in read(path).entries]


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@contextmanager
def room_for(size):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("empty_file_first", [False, True])
def test_a_new_save_is_private_and_alone(path, empty_file_first):
    if empty_file_first:
        path.touch(0o644)
    Journal.create(path, {}).close()
    assert path.read_text() == '[session]\nformat = 3\nprogram = "drd-console"\n\n[session.end]\n'
    assert WINDOWS or path.stat().st_mode & 0o777 == 0o600
    assert list(path.parent.iterdir()) == [path]


def test_creating_overwrites_nothing_and_makes_no_folders(path):
    path.write_text("notes")
    with refused("save.exists"):
        Journal.create(path, {})
    with refused("save.folder"):
        Journal.create(path.parent, {})
    with refused("save.no_folder"):
        Journal.create(path.parent / "nowhere" / "game.toml", {})
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "notes"


@posix_only("a symlink needs a privilege")
def test_creating_through_a_symlink_keeps_it(path):
    link = path.with_name("link.toml")
    link.symlink_to(path)
    with Journal.create(link, {}) as journal:
        journal.append({"n": 1})
    assert link.is_symlink()
    assert numbers(path) == [1]


def test_creating_on_a_full_disk_leaves_nothing(path):
    with refused("save.disk_full"), room_for(20):
        Journal.create(path, {})
    assert list(path.parent.iterdir()) == []


def test_a_read_only_folder_refuses_a_new_save_and_keeps_a_torn_tail(path, monkeypatch):
    Journal.create(path, {}).close()
    torn = path.read_bytes() + b"\n[entry.1]\nn ="
    path.write_bytes(torn)
    # Permissions do not bind root, so the system's answer is played instead.
    monkeypatch.setattr(tempfile, "mkstemp", failing(errno.EACCES))
    with refused("save.read_only"):
        Journal.create(path.with_name("new.toml"), {})
    with Journal.open(path)[0] as journal, refused("save.read_only"):
        journal.set_aside_torn_tail()
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == torn


def test_an_entry_is_synced_once_it_is_whole(journal, monkeypatch):
    synced = []
    monkeypatch.setattr(disk.system, "sync", lambda _: synced.append(numbers(journal.path)))
    journal.append({"n": 2})
    assert synced == [[1, 2]]


@pytest.mark.parametrize("room", [0, 1, 15, 30])
def test_a_full_disk_leaves_the_file_as_it_was(journal, path, room):
    before = path.read_bytes()
    with refused("save.disk_full"), room_for(len(before) + room):
        journal.append({"n": 1_000_000})
    assert path.read_bytes() == before
    journal.append({"n": 2})
    assert numbers(path) == [1, 2]


@pytest.mark.parametrize("broken", [["sync"], ["sync", "ftruncate"]])
@pytest.mark.parametrize("play_on", [False, True])
def test_an_entry_that_was_not_synced_is_taken_back(journal, path, monkeypatch, broken, play_on):
    with monkeypatch.context() as patch, refused("save.write_failed"):
        for name in broken:
            patch.setattr(disk.system if name == "sync" else os, name, failing(errno.EIO))
        journal.append({"n": 1_000_000})
    if play_on:
        journal.append({"n": 2})
    journal.close()
    assert (numbers(path), read(path).torn) == ([1, 2] if play_on else [1], b"")


@pytest.mark.parametrize(("value", "code"), [("\udcff", "save.bad_text"), (None, "save.bad_value")])
def test_what_toml_cannot_hold_is_refused(journal, value, code):
    with refused(code):
        journal.append({"line": value})
    journal.append({"n": 2})
    assert numbers(journal.path) == [1, 2]


def test_a_save_never_outgrows_what_can_be_read(journal, monkeypatch):
    monkeypatch.setattr(disk, "MAX_MEGABYTES", 1)
    with refused("save.too_large"):
        journal.append({"line": "a" * 1_000_000})
    assert numbers(journal.path) == [1]


def test_each_torn_tail_gets_its_own_file(path):
    Journal.create(path, {}).close()
    kept = {}
    for tail in (b"\n[entry.1]\nn = 1", b"\n[entry.1]\nn = 2"):
        path.write_bytes(path.read_bytes() + tail)
        with Journal.open(path)[0] as journal:
            kept[tail] = journal.set_aside_torn_tail()
            assert journal.set_aside_torn_tail() is None
    assert all(aside.read_bytes() == tail for tail, aside in kept.items())
    assert WINDOWS or all(aside.stat().st_mode & 0o777 == 0o600 for aside in kept.values())


def test_appending_never_buries_a_torn_tail(path):
    Journal.create(path, {}).close()
    path.write_bytes(path.read_bytes() + b"\n[entry.1]\nn = 7")
    with Journal.open(path)[0] as journal:
        journal.append({"n": 1})
    assert numbers(path) == [1]
    assert len(list(path.parent.glob("*.torn"))) == 1


def test_a_second_writer_is_refused_under_any_name(journal, path):
    path.with_name("hard").hardlink_to(path)
    if not WINDOWS:
        path.with_name("soft").symlink_to(path)
    assert numbers(path) == [1]
    for name in (path.name, "hard", path.name.upper() if WINDOWS else "soft"):
        with refused("save.locked"):
            Journal.open(path.with_name(name))
    journal.close()
    Journal.open(path)[0].close()


@posix_only("an open save cannot be moved")
def test_a_save_moved_away_refuses_until_it_is_back(journal, path):
    away = path.rename(path.with_name("away"))
    with refused("save.removed"):
        journal.append({"n": 9})
    assert not path.exists()
    away.rename(path)
    journal.append({"n": 2})
    assert numbers(path) == [1, 2]


@posix_only("an open save cannot be removed")
def test_a_replaced_save_is_left_alone(journal, path):
    copy = path.read_bytes()
    path.unlink()
    path.write_bytes(copy)
    with refused("save.replaced"):
        journal.append({"n": 2})
    assert path.read_bytes() == copy


@pytest.mark.parametrize("new", [b"n = 5", b"n = 55"])
def test_a_save_edited_in_place_is_left_alone(journal, path, new):
    edited = path.read_bytes().replace(b"n = 1", new)
    path.write_bytes(edited)
    os.utime(path, (1, 1))
    with refused("save.changed"):
        journal.append({"n": 2})
    assert path.read_bytes() == edited


def test_a_touched_save_plays_on(journal, path):
    os.utime(path, (1, 1))
    journal.append({"n": 2})
    assert numbers(path) == [1, 2]


def test_a_killed_writer_loses_no_acknowledged_entry(path):
    Journal.create(path, {}).close()
    dice = random.Random(2)
    command = [sys.executable, "-c", WRITER, path]
    for _ in range(6):
        with subprocess.Popen(command, cwd=Path(disk.__file__).parents[1], stdout=subprocess.PIPE) as writer:
            try:
                first = writer.stdout.readline()
                with refused("save.locked"):
                    Journal.open(path)
                time.sleep(dice.uniform(0, 0.02))
            finally:
                writer.kill()
            acknowledged = int((first + writer.stdout.read()).split()[-1])
        found = numbers(path)
        assert found == list(range(1, len(found) + 1))
        assert len(found) in (acknowledged, acknowledged + 1)
