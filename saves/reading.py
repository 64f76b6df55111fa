"""A save's bytes as raw tables, telling a torn tail from damage."""

import codecs
import re
from itertools import pairwise
from pathlib import Path

import tomli
from attrs import frozen

from engine.core.refusal import Refusal
from saves import collector, disk, formats, layout, opening
from saves.formats import Raw

__all__ = ["Contents", "Raw", "is_save", "parse", "parse_more", "read"]

_SLICE = 100_000
_END_OF_ENTRY = re.compile(rb"\n\[entry\.\d+\.end\]\r?\n")


@frozen
class Contents:
    header: Raw
    entries: list[Raw]
    torn: bytes
    format: int = formats.FORMAT  # as on disk at the last entry; the tables here are upgraded


def read(path: Path) -> Contents:
    """Read a save without locking or changing it. A torn tail is only reported."""
    with disk.reading(path), disk.open_to_read(path) as file:
        data = disk.read_from(path, file)
    return parse(path, data)


def is_save(path: Path) -> bool:
    """Does the file claim to be a save? It may still be damaged or too new."""
    try:
        with disk.open_to_read(path) as file:
            return opening.claims_to_be_save(file.read(opening.SIZE))
    except (OSError, Refusal):
        return False


@collector.paused()
def parse(path: Path, data: bytes) -> Contents:
    opening.check(path, data)
    document, torn = _split(path, data)
    header, version = _header(path, document.pop("session", None))
    entries, version = _entries(path, data, document, torn, 1, version)
    return Contents(header, entries, torn, version)


def parse_more(path: Path, data: bytes, first: int, version: int) -> tuple[list[Raw], int]:
    """The entries in bytes that follow an end mark, and the format in force after them."""
    document, torn = _split(path, data)
    return _entries(path, data, document, torn, first, version)


def _in_slices(body: bytes) -> Raw | None:
    """Compiled tomli lets no other thread run until it is through, and the console reads in one.

    None if the save is short, or unless each slice is new entries alone: only the whole tells what is wrong.
    """
    cuts = [0]
    while mark := _END_OF_ENTRY.search(body, cuts[-1] + _SLICE):
        cuts.append(mark.end())
    if not cuts[1:]:
        return None
    try:
        document, *rest = (tomli.loads(body[a:b].decode()) for a, b in pairwise([*cuts, len(body)]))
    except (ValueError, RecursionError):
        return None
    for more in filter(None, rest):
        entries, new = document.get("entry"), more.pop("entry", None)
        if more or not isinstance(entries, dict) or not isinstance(new, dict) or entries.keys() & new.keys():
            return None
        entries.update(new)
    return document


def _split(path: Path, data: bytes) -> tuple[Raw, bytes]:
    # The tail comes off as bytes: it may end inside a character, or parse to a wrong number.
    tail = layout.start_of_tail(data, layout.end_of_last_mark(data))
    body = data[:tail].removeprefix(codecs.BOM_UTF8)
    try:
        return _in_slices(body) or tomli.loads(body.decode()), data[tail:]
    except UnicodeDecodeError as error:
        raise Refusal("save.not_utf8", path=str(path), line=layout.line_at(body, error.start)) from error
    except tomli.TOMLDecodeError as error:
        raise Refusal("save.damaged", path=str(path), line=error.lineno, cause=error.msg) from error
    except (ValueError, RecursionError) as error:
        raise Refusal("save.unreadable", path=str(path), cause=str(error)) from error


def _header(path: Path, table: object) -> tuple[Raw, int]:
    if not isinstance(table, dict):
        raise Refusal("save.bad_header", path=str(path))
    program, version = table.pop("program", None), table.pop("format", None)
    if program is not None and program != formats.PROGRAM:
        raise Refusal("save.foreign", path=str(path))
    if program is None or not formats.is_version(version) or not _take_mark(table):
        raise Refusal("save.bad_header", path=str(path))
    formats.refuse_newer(path, version)
    return formats.upgrade(table, version, formats.HEADER_STEPS), version


def _entries(
    path: Path, data: bytes, document: Raw, torn: bytes, first: int, version: int
) -> tuple[list[Raw], int]:
    tables = document.pop("entry", {})
    if document or not isinstance(tables, dict):
        raise _stray(path, data, next(iter(document), "entry"))
    entries = []
    for number, (key, table) in enumerate(tables.items(), first):
        if key != str(number) or not isinstance(table, dict) or not _take_mark(table):
            raise _bad_entry(path, data, number)
        if "format" in table:  # a later release took the file over here
            version = table.pop("format")
            if not formats.is_version(version):
                raise _bad_entry(path, data, number)
            formats.refuse_newer(path, version)
        entries.append(formats.upgrade(table, version, formats.ENTRY_STEPS))
    if not layout.holds_only(torn, first + len(entries)):
        raise _bad_entry(path, data, first + len(entries))
    return entries, version


def _take_mark(table: Raw) -> bool:
    return bool(table) and table.popitem() == (layout.END, {})


def _bad_entry(path: Path, data: bytes, number: int) -> Refusal:
    return Refusal("save.bad_entry", path=str(path), entry=number, line=layout.line_of_entry(data, number))


def _stray(path: Path, data: bytes, key: str) -> Refusal:
    place = re.search(rb"""^[ \t\["']*%b["' \t]*[].=]""" % re.escape(key.encode()), data, re.MULTILINE)
    line = layout.line_at(data, place.start()) if place else 1
    return Refusal("save.stray_key", path=str(path), line=line, key=key)
