import os

import pytest

from engine.core.refusal import Refusal
from saves.follower import Follower, Update
from saves.journal import Journal
from saves.layout import entry_bytes
from saves.reading import read

HEADER = {"seed": 1}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


@pytest.fixture
def follower(path):
    Journal.create(path, HEADER, [{"n": 1}]).close()
    follower = Follower(path)
    assert follower.poll() == Update(HEADER, [{"n": 1}])
    return follower


def add(path, data):
    with path.open("ab") as file:
        file.write(data)


def test_it_waits_for_the_file_and_hands_over_each_entry_once(path):
    follower = Follower(path)
    assert follower.poll() is None
    path.touch()
    assert follower.poll() is None
    with Journal.create(path, HEADER) as journal:
        assert follower.poll() == Update(HEADER, [])
        journal.append({"n": 1})
        journal.append({"n": 2})
        assert follower.poll() == Update(None, [{"n": 1}, {"n": 2}])
        assert follower.poll() is None


def test_an_idle_poll_opens_nothing(follower, monkeypatch):
    monkeypatch.delattr("saves.disk.open_to_read")
    assert follower.poll() is None


def test_entries_arriving_byte_by_byte_are_seen_only_whole(follower, path):
    entries = [{"n": 1700 + n, "text": "skřet\n[entry.2.end]\n"} for n in range(2, 12)]
    updates = []
    for number, entry in enumerate(entries, 2):
        for byte in entry_bytes(path, number, entry):
            add(path, bytes([byte]))
            updates.append(follower.poll())
    assert [update for update in updates if update] == [Update(None, [entry]) for entry in entries]


@pytest.mark.parametrize("poll_between", [False, True])
def test_a_cut_tail_is_not_spliced_with_the_next_entry(follower, path, poll_between):
    add(path, b"\n[entry.2]\nn = 9")
    assert follower.poll() is None
    with Journal.open(path)[0] as journal:
        journal.set_aside_torn_tail()
        if poll_between:
            assert follower.poll() is None
        journal.append({"n": 17})
    assert follower.poll() == Update(None, [{"n": 17}])


def test_an_entry_that_the_writer_took_back_is_forgotten(follower, path):
    size = path.stat().st_size
    add(path, entry_bytes(path, 2, {"n": 9}))
    follower.poll()
    os.truncate(path, size)
    add(path, entry_bytes(path, 2, {"n": 2}) + entry_bytes(path, 3, {"n": 3}))
    assert follower.poll() == Update(HEADER, [{"n": 1}, {"n": 2}, {"n": 3}])


@pytest.mark.parametrize("in_place", [False, True])
@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_replaced_file_is_read_from_the_top(follower, path, in_place, count):
    other, entries = path.with_name("other.toml"), [{"n": 1}] * count
    Journal.create(other, {"seed": 2}, entries).close()
    if in_place:
        path.write_bytes(other.read_bytes())
        os.utime(path, (1, 1))
    else:
        other.replace(path)
    assert follower.poll() == Update({"seed": 2}, entries)


def test_a_removed_file_is_waited_for(follower, path):
    data = path.read_bytes()
    path.unlink()
    assert follower.poll() is None
    path.write_bytes(data)
    assert follower.poll() == Update(HEADER, [{"n": 1}])


def test_damage_is_reported_once_and_outlived(follower, path):
    sound = path.read_bytes()
    add(path, b"\n[entry.2]\nn =\n[entry.2.end]\n")
    with pytest.raises(Refusal) as followed:
        follower.poll()
    with pytest.raises(Refusal) as whole:
        read(path)
    assert followed.value.args == whole.value.args
    assert follower.poll() is None
    path.write_bytes(sound)
    assert follower.poll() == Update(HEADER, [{"n": 1}])
