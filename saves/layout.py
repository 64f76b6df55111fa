"""How tables lie in the file, each closed by an end mark: `[session.end]`, `[entry.17.end]`.

The mark is a table because tomli-w puts plain keys first. It can be found in bytes, without
parsing, because tomli-w escapes newlines: a user's text never starts a line.
"""

import re
from pathlib import Path

import tomli_w

from engine.core.refusal import Refusal
from saves.formats import FORMAT, PROGRAM, Raw

END = "end"

_DOT = rb"""["']?[ \t]*\.[ \t]*["']?"""
_MARK = re.compile(rb"[ \t]*\[[ \t]*(?:session|entry%b\d+)%bend[ \t]*\]" % (_DOT, _DOT))
_ENTRY_HEADING = re.compile(rb"^[ \t]*\[+[ \t]*entry%b(\d+)" % _DOT, re.MULTILINE)
_NOT_COMMENT = re.compile(rb"^[ \t]*(?![ \t#]|\r\n|$)", re.MULTILINE)


def header_bytes(path: Path, header: Raw) -> bytes:
    own = {"format": FORMAT, "program": PROGRAM}
    return _dump(path, {"session": _marked(own | header | own)})


def entry_bytes(path: Path, number: int, entry: Raw) -> bytes:
    return b"\n" + _dump(path, {"entry": {str(number): _marked(entry)}})


def end_of_last_mark(data: bytes) -> int:
    """The offset just past the last end mark's bracket, or 0 when there is none."""
    line = len(data)
    while (word := data.rfind(END.encode(), 0, line)) >= 0:
        line = data.rfind(b"\n", 0, word) + 1
        if mark := _MARK.match(data, line):
            return mark.end()
    return 0


def start_of_tail(data: bytes, after_mark: int) -> int:
    """Where the torn tail begins. Comments that follow the last mark are not part of it."""
    rest = data[after_mark:]
    unfinished = _NOT_COMMENT.search(rest)
    if unfinished is None:
        return len(data)
    kept = rest[: unfinished.start()]
    return after_mark + kept.find(b"\n", len(kept.rstrip())) + 1


def holds_only(tail: bytes, number: int) -> bool:
    """Could this be what one interrupted write of entry `number` has left?"""
    expected = str(number).encode()
    written = tail.rstrip(b"\0")  # a power cut may leave zeros in place of the rest
    return all(
        expected.startswith(heading[1]) if heading.end() == len(written) else expected == heading[1]
        for heading in _ENTRY_HEADING.finditer(written)
    )


def line_of_entry(data: bytes, number: int) -> int:
    """The line where the entry begins, or else the first later one, or else the last line."""
    wanted = str(number).encode()
    later = (h.start() for h in _ENTRY_HEADING.finditer(data) if (len(h[1]), h[1]) >= (len(wanted), wanted))
    return line_at(data, next(later, len(data.rstrip())))


def line_at(data: bytes, offset: int) -> int:
    return data.count(b"\n", 0, offset) + 1


def _marked(table: Raw) -> Raw:
    if END in table:
        raise ValueError(f"the key {END!r} is taken by the end mark")
    return table | {END: {}}


def _dump(path: Path, document: Raw) -> bytes:
    try:
        return tomli_w.dumps(document).encode()
    except UnicodeEncodeError as error:
        raise Refusal("save.bad_text", path=str(path)) from error
    except (TypeError, ValueError, RecursionError) as error:
        raise Refusal("save.bad_value", path=str(path), cause=str(error)) from error
