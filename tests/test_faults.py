"""Whatever befalls `drd run` or its save, no answered command is lost and no wrong number is read."""

import json
import os
import random
import resource
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from threading import Timer
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from app.cli import drd
from saves.reading import parse, read
from tests.dungeon.support import plan
from tests.support import CAST
from tests.terminal import DRD

FULL_HP = 5_000
GIANT = f"add Giant hp {FULL_HP}"


@pytest.fixture
def save(tmp_path):
    return tmp_path / "evening.toml"


def call(*arguments, script=()):
    return CliRunner().invoke(drd, list(map(str, arguments)), input="\n".join(script), catch_exceptions=False)


def entry_and_hp(state):
    return state["entry"], state["creatures"][0]["hp"]


def saved(save):
    return entry_and_hp(json.loads(call("state", save).stdout))


class Run(subprocess.Popen):
    """`drd run --json` as a process of its own."""

    def __init__(self, save, *more, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        super().__init__([*DRD, "run", save, "--json", *more], encoding="utf-8", **pipes, **options)

    def send(self, *lines):
        print(*lines, sep="\n", file=self.stdin, flush=True)

    def ask(self, line):
        self.send(line)
        return json.loads(self.stdout.readline())


def test_a_kill_at_any_moment_loses_no_answered_command(save):
    chance = random.Random(8)
    call("run", save, script=[GIANT])
    for _ in range(3):
        with Run(save) as run:
            run.send(*["hurt Giant 1"] * 200)
            answers = [run.stdout.readline() for _ in range(chance.randint(1, 20))]
            time.sleep(chance.random() / 100)
            run.kill()
            answers += [line for line in run.stdout if line.endswith("\n")]
        answered, (entry, hp) = json.loads(answers[-1])["state"]["entry"], saved(save)
        assert entry in (answered, answered + 1)
        assert hp == FULL_HP - (entry - 1)


def test_a_save_cut_at_any_byte_of_its_last_entry_reads_as_before_it_or_after(save):
    call("run", save, script=[GIANT, "hurt Giant 100"])
    start = save.stat().st_size
    call("run", save, script=["zraň Giant 1234"])
    whole = save.read_bytes()
    readings = []
    for length in range(start, len(whole) + 1):
        save.write_bytes(whole[:length])
        entry, hp = saved(save)
        readings.append((entry, hp))
        assert call("run", save, script=["hurt Giant 1"]).exit_code == 0
        assert saved(save) == (entry + 1, hp - 1)
    assert readings == sorted(readings)
    assert set(readings) == {(2, 4_900), (3, 3_666)}


def test_a_full_disk_refuses_commands_and_keeps_the_answered_ones(save):
    call("run", save, script=[GIANT])
    room = save.stat().st_size + 1_000
    with Run(save, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))) as run:
        replies = [run.ask("hurt Giant 1") for _ in range(20)]
        assert run.communicate() == ("", "")
    accepted = sum(reply["ok"] for reply in replies)
    assert 0 < accepted < 20
    assert "full" in replies[accepted]["message"]
    assert entry_and_hp(replies[-1]["state"]) == saved(save) == (1 + accepted, FULL_HP - accepted)
    assert call("run", save, script=["hurt Giant 1"]).stderr == ""


@contextmanager
def bound_by_permissions():
    user = os.geteuid()
    os.seteuid(user or 65534)  # They do not bind root.
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_read_only_folder_refuses_to_play_and_can_still_be_read(monkeypatch):
    with tempfile.TemporaryDirectory() as name:
        folder, old = Path(name), Path(name, "old.toml")
        monkeypatch.setenv("XDG_DATA_HOME", name)
        call("run", old, script=[GIANT])
        assert saved(old) == (1, FULL_HP)
        old.chmod(0o444)
        folder.chmod(0o555)
        with bound_by_permissions():
            for save in (old, folder / "new.toml"):
                result = call("run", save, script=["note lost"])
                assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
                assert save.name in result.stderr
                assert "writ" in result.stderr
            assert saved(old) == (1, FULL_HP)
        assert list(folder.iterdir()) == [old]


def test_a_save_replaced_during_play_is_left_alone_and_the_evening_goes_on_in_another(save, tmp_path):
    other, rescue = tmp_path / "other.toml", tmp_path / "rescue.toml"
    call("run", other, script=["add Dwarf hp 7"])
    with Run(save) as run:
        run.ask(GIANT)
        second = call("run", save, script=["hurt Giant 9"])
        assert (second.exit_code, "Another console" in second.stderr) == (1, True)
        other.replace(save)
        refusal = run.ask("hurt Giant 5")
        assert (refusal["ok"], "saveas" in refusal["message"]) == (False, True)
        assert run.ask(f"saveas {rescue}")["ok"]
        assert run.ask("hurt Giant 1")["ok"]
    assert (saved(save), saved(rescue)) == ((1, 7), (2, FULL_HP - 1))


def test_a_reader_that_hangs_up_ends_the_run_quietly(save):
    with Run(save) as run:
        run.ask(GIANT)
        run.stdout.close()
        run.send("hurt Giant 1", "hurt Giant 2")
        assert run.stderr.read() == ""
    assert saved(save) == (2, FULL_HP - 1)


# Commands that do many things in one entry.

PLAYED = {
    "auto": (
        ("add Vorok", "edit Vorok max hp 9000", "add Ork x2", "edit Ork max hp 9000"),
        ("fight", "auto Vorok, Ork", "end"),
    ),
    "stunt": (
        ("add Vorok", "add Ork", "edit Vorok str 21", "edit Ork max hp 9000"),
        ("grapple Vorok Ork dice 10 1", "trip Vorok Ork force dice 10 1", "release Vorok Ork", "stand Ork"),
    ),
    "go": (("add Vorok", "set Vorok light", "edit Vorok con 99", "enter Tomb"), ("go east", "go j2", "go 1")),
}


@pytest.fixture(params=PLAYED)
def played(request, save, tmp_path):
    """A save, and lines that can be played in it over and over."""
    (tomb := tmp_path / "tomb.toml").write_text(plan("#" * 12, "#1@...+.2..#", "#" * 12), encoding="utf-8")
    opening, lines = PLAYED[request.param]
    assert call("run", save, "--seed", 1, "--load", CAST, "--load", tomb, script=opening).exit_code == 0
    return lines


def state_of(save, *options):
    return json.loads(call("state", save, *options).stdout)


def states_of_an_unbroken_run(save, lines):
    copy = save.with_name("copy.toml")
    copy.write_bytes(save.read_bytes())
    replies = call("run", copy, "--json", script=lines).stdout.splitlines()
    return {state["entry"]: state for state in (state_of(save), *(json.loads(r)["state"] for r in replies))}


def test_a_kill_during_a_played_command_leaves_all_of_it_or_nothing(save, played):
    chance, lines = random.Random(8), played * 15
    whole = states_of_an_unbroken_run(save, lines)
    with Run(save) as run:
        run.send(*lines)
        answers = [run.stdout.readline() for _ in range(chance.randint(4, 12))]
        time.sleep(chance.random() / 100)
        run.kill()
        answers += [line for line in run.stdout if line.endswith("\n")]
    answered, state = json.loads(answers[-1])["state"]["entry"], state_of(save)
    assert state["entry"] in (answered, answered + 1)
    assert state == whole[state["entry"]]


def test_a_played_entry_cut_at_any_byte_reads_as_before_it_or_after(save, played):
    call("run", save, script=played[:1])
    before, start = read(save).entries, save.stat().st_size
    call("run", save, script=played[1:2])
    whole, after = save.read_bytes(), read(save).entries
    assert len(after[-1]["events"]) > 3
    readings = [parse(save, whole[:length]).entries for length in range(start, len(whole) + 1)]
    assert readings == [before] * (len(readings) - 2) + [after] * 2


def test_a_full_disk_refuses_a_played_command_whole(save, played):
    lines, room = played * 3, save.stat().st_size + 2_000
    with Run(save, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))) as run:
        replies = [run.ask(line) for line in lines]
    full = next(n for n, reply in enumerate(replies) if "full" in reply["message"])
    assert replies[full]["state"] == replies[full - 1]["state"]
    assert state_of(save) == replies[-1]["state"]


# A seat's command.


class Served(Run):
    """Vorok gives his coppers to the common purse from his phone, one at a time."""

    def __init__(self, save, **options):
        super().__init__(save, "--serve", "127.0.0.1:0", **options)
        self.link = self.ask("seats")["seats"]["Vorok"]

    def tap(self):
        body = json.dumps({"line": "give purse 1 md from Vorok"}).encode()
        with build_opener(ProxyHandler({})).open(f"{self.link}/command", body, timeout=30) as reply:
            return json.load(reply)


@pytest.fixture
def coppers(save):
    """How many Vorok has given."""
    assert call("run", save, "--load", CAST, script=["add Vorok", "give Vorok 99 zl"]).exit_code == 0
    at_first = state_of(save)["creatures"][0]["coins"]
    return lambda: at_first - state_of(save)["creatures"][0]["coins"]


def test_a_kill_during_a_seats_command_loses_none_that_was_answered(save, coppers):
    answered = 0
    with Served(save) as run:
        answered += run.tap()["ok"]
        killer = Timer(0.03, run.kill)
        killer.start()
        with suppress(OSError, HTTPException):
            while True:
                answered += run.tap()["ok"]
        killer.join()
    assert answered
    assert coppers() in (answered, answered + 1)
    assert state_of(save)["entry"] == 2 + coppers()


def test_a_full_disk_refuses_a_seats_command_and_names_no_path(save, coppers):
    room = save.stat().st_size + 1_000
    with Served(save, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))) as run:
        replies = [run.tap() for _ in range(12)]
    assert 0 < coppers() == sum(reply["ok"] for reply in replies) < 12
    assert save.name not in replies[-1]["message"]


def test_a_seats_entry_cut_at_any_byte_reads_as_before_it_or_after(save, coppers):
    before, start = read(save).entries, save.stat().st_size
    with Served(save) as run:
        assert run.tap()["ok"]
    whole, after = save.read_bytes(), read(save).entries
    assert after[-1]["seat"] == "Vorok"
    readings = [parse(save, whole[:length]).entries for length in range(start, len(whole) + 1)]
    assert readings == [before] * (len(readings) - 2) + [after] * 2
