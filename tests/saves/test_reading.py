import codecs
import os
import random
import tomllib
from datetime import UTC, datetime

import pytest

from engine.core.refusal import Refusal
from saves import formats, reading
from saves.journal import Journal
from saves.reading import is_save, read
from tests.saves.systems import WINDOWS

HEADER = {"seed": 7, "rules": {"name": "basic"}, "books": [{"rows": [1, 2]}, {"rows": [3]}]}


def entry(number):
    return {
        "at": datetime(2025, 1, 1, 20, number, tzinfo=UTC),
        "line": f"útok skřet {number}",
        "amount": 170 + number,
        "events": [{"is": "rolled", "faces": [6, 3]}, {"is": "hurt", "amount": 17}],
    }


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.toml"
    Journal.create(path, HEADER, map(entry, (1, 2, 3))).close()
    return path


def refusal_of(path):
    """Reading and opening refuse alike, and leave the folder as it was."""
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    with pytest.raises(Refusal) as reading:
        read(path)
    with pytest.raises(Refusal) as opening:
        Journal.open(path)
    assert reading.value.args == opening.value.args
    assert reading.value.details["path"] == str(path)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    return reading.value


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def test_tables_come_back_as_they_were_given(save):
    contents = read(save)
    assert (contents.header, contents.torn) == (HEADER, b"")
    assert contents.entries == [entry(1), entry(2), entry(3)]


def test_free_text_is_never_taken_for_structure(tmp_path):
    pieces = ["\n", "\r\n", '"""', "'", "\\", "#", "\0", "\x1b[2J", "\x7f", "\x85", "\u2028", "\ufeff", "ř🐉"]
    pieces += ["\n[entry.1.end]\n", "[entry.99]", "[session.end]", "\nformat = 9\n"]
    dice = random.Random(1)
    texts = ["".join(dice.choices(pieces, k=6)) for _ in range(40)]
    entries = [{}, *({"line": text, "list": [text], "notes": {text: {"end": {}}}} for text in texts)]
    path = tmp_path / "game.toml"
    with Journal.create(path, {"title": "".join(pieces)}) as journal:
        for count, table in enumerate(entries, 1):
            journal.append(table)
            assert len(tomllib.loads(path.read_bytes().decode())["entry"]) == count
    assert read(path).entries == entries


@pytest.mark.parametrize("padding", [b"", b"\0" * 9])
def test_a_cut_at_any_byte_loses_only_the_last_entry(tmp_path, padding):
    path = tmp_path / "game.toml"
    earlier = [{"n": n} for n in range(11)]
    last = entry(12) | {"note": "\n[entry.12.end]\n"}
    with Journal.create(path, HEADER, earlier) as journal:
        start = path.stat().st_size
        journal.append(last)
    whole = path.read_bytes()
    for size in range(start, len(whole) + 1):
        path.write_bytes(whole[:size] + padding)
        kept = [*earlier, last] if size >= len(whole.rstrip()) else earlier
        journal, contents = Journal.open(path)
        with journal:
            assert contents.entries == kept
            assert path.read_bytes() == whole[:size] + padding
            aside = journal.set_aside_torn_tail()
            assert path.read_bytes() + (aside.read_bytes() if aside else b"") == whole[:size] + padding
            journal.append({"n": 99})
        assert read(path).entries == [*kept, {"n": 99}]


def test_no_damaged_byte_before_the_last_entry_loses_an_entry_silently(save):
    whole = save.read_bytes()
    for offset in range(whole.index(b"[entry.3]")):
        for byte in (b"", b"#", b"\xff"):
            save.write_bytes(whole[:offset] + byte + whole[offset + 1 :])
            try:
                contents = read(save)
            except Refusal:
                continue
            assert (len(contents.entries), contents.torn) == (3, b"")


@pytest.mark.parametrize("ending", [b"", b"\r\n", b" # konec", "\r\n\r\n# příště dál".encode()])
def test_a_save_from_a_windows_editor_opens_and_grows(save, ending):
    text = save.read_bytes().replace(b"[entry.2]", b"# [entry.7.end]\n[entry.2] # ambush")
    edited = codecs.BOM_UTF8 + b"# notes\r\n" + text.rstrip().replace(b"\n", b"\r\n") + ending
    save.write_bytes(edited)
    assert is_save(save)
    journal, contents = Journal.open(save)
    with journal:
        assert contents.torn == b""
        journal.append(entry(4))
    assert save.read_bytes().startswith(edited)
    assert read(save).entries == [entry(n) for n in (1, 2, 3, 4)]


def test_a_comment_before_a_torn_tail_stays(save):
    save.write_bytes(save.read_bytes() + b"\n# pizza\n\n[entry.4]\nam")
    assert read(save).torn == b"\n[entry.4]\nam"


@pytest.mark.parametrize("encoding", ["UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32"])
def test_a_save_in_another_encoding_is_refused_and_left_alone(save, encoding):
    save.write_bytes(wide := save.read_bytes().decode().encode(encoding))
    assert (refusal_of(save).code, save.read_bytes()) == ("save.foreign", wide)


def test_a_code_page_is_refused_at_its_first_line(save):
    text = save.read_bytes().decode()
    save.write_bytes(text.encode("cp1250"))
    refusal = refusal_of(save)
    assert refusal.code == "save.not_utf8"
    assert text.splitlines()[refusal.details["line"] - 1] == 'line = "útok skřet 1"'


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        (b"amount = 172", b"amount = ", "save.damaged", "amount = "),
        (b"amount = 173", b"amount = ", "save.damaged", "amount = "),
        (b"[entry.2.end]", b"", "save.bad_entry", "[entry.2]"),
        (b"[entry.2.end]", b"[entry.2.end]\nx = 1", "save.bad_entry", "[entry.2]"),
        (b"[entry.2]", b"[notes]\n[entry.2]", "save.stray_key", "[notes]"),
        (b"[session.end]", b"", "save.bad_header", None),
        (b"format = 3", b'format = "one"', "save.bad_header", None),
        (b'program = "drd-console"', b"", "save.bad_header", None),
        (b"drd-console", b"other", "save.foreign", None),
        (b"format = 3", b"format = 4\nnew syntax", "save.newer", None),
        (b"amount = 172", b"format = 4", "save.newer", None),
        (b"172", b"9" * 5000, "save.unreadable", None),
        (b"172", b"[" * 5000, "save.unreadable", None),
    ],
    ids=lambda value: repr(value)[:25],
)
def test_damage_is_refused_with_its_place(save, old, new, code, line):
    edit(save, old, new)
    refusal = refusal_of(save)
    assert refusal.code == code
    if line:
        assert save.read_bytes().decode().splitlines()[refusal.details["line"] - 1] == line


def test_a_missing_entry_is_named(save):
    whole = save.read_bytes()
    edit(save, whole[whole.index(b"[entry.2]") : whole.index(b"[entry.3]")], b"")
    assert refusal_of(save).details["entry"] == 2


def test_two_entries_without_marks_are_not_a_torn_tail(save):
    edit(save, b"[entry.2.end]", b"")
    edit(save, b"[entry.3.end]", b"")
    refusal = refusal_of(save)
    assert (refusal.code, refusal.details["entry"]) == ("save.bad_entry", 2)


def test_a_cut_header_is_not_a_torn_tail(save):
    save.write_bytes(save.read_bytes().partition(b"[session.end]")[0])
    assert refusal_of(save).code == "save.bad_header"


@pytest.mark.parametrize("data", [b'[[creature]]\nname = "Ork"\n', b"[session]\nid = 1\n", b"\x89PNG\0\xff"])
def test_other_files_are_foreign(save, data):
    save.write_bytes(data)
    assert not is_save(save)
    assert refusal_of(save).code == "save.foreign"


@pytest.mark.parametrize("load", [read, Journal.open])
def test_paths_that_hold_no_save(tmp_path, load):
    (tmp_path / "empty").touch()
    (tmp_path / "folder").mkdir()
    reasons = ["empty", "folder", "too_large", "missing"]
    if not WINDOWS:
        (tmp_path / "unreadable").symlink_to("unreadable")
        os.mkfifo(tmp_path / "foreign")
        reasons += ["unreadable", "foreign"]
    with (tmp_path / "too_large").open("wb") as sparse:
        sparse.truncate(500_000_001)
    for reason in reasons:
        assert not is_save(tmp_path / reason)
        with pytest.raises(Refusal, match=f"save.{reason}"):
            load(tmp_path / reason)


def test_old_tables_are_upgraded_step_by_step(save, monkeypatch):
    edit(save, b"format = 3", b"format = 1")
    edit(save, b"amount = 172", b"format = 2")
    steps = {n: lambda table, n=n: {"steps": [*table.get("steps", []), n]} for n in (1, 2)}
    monkeypatch.setattr(formats, "HEADER_STEPS", steps)
    monkeypatch.setattr(formats, "ENTRY_STEPS", steps)
    contents = read(save)
    assert contents.header == {"steps": [1, 2]}
    assert [table["steps"] for table in contents.entries] == [[1, 2], [2], [2]]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("n = 3", 'n = """\n[entry.3.end]\n"""'),
        lambda text: text.replace("[entry.5", "[entry.2"),
        lambda text: text.replace("[entry.5]", "stray = 1\n[entry.5]"),
        lambda text: text.replace("[entry.5]", "[session.more]\n[entry.5]"),
        lambda text: text.replace("n = 5", "n = "),
    ],
)
def test_a_save_read_in_slices_gives_what_it_gives_whole(tmp_path, monkeypatch, change):
    Journal.create(path := tmp_path / "s.toml", HEADER, [{"n": n} for n in range(1, 8)]).close()
    data = change(path.read_text("utf-8")).encode()

    def outcome():
        try:
            return reading.parse(path, data)
        except Refusal as refusal:
            return refusal.code, refusal.details

    whole = outcome()
    monkeypatch.setattr(reading, "_SLICE", 1)
    assert outcome() == whole
