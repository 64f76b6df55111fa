"""Runs of lines that are one thing: a grid, a numbered list under a die, or a stat block."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from content.dungeons import grids, lines
from content.dungeons.pieces import Piece
from content.importing.labels import OTHER, exact_label

_OPENS_A_BLOCK = ("viability", "hp", "attack", "defence")
_RULE = re.compile(r"[|\s:=-]*")


def _stat_key(piece: Piece) -> str:
    label, colon, _value = piece.text.partition(":")
    found = exact_label(label.strip()) if colon and piece.kind == "line" else None
    return found.key if found and found.key != OTHER else ""


def _grid(pieces: Sequence[Piece], at: int) -> tuple[Piece, int] | None:
    run = list(takewhile(lambda piece: piece.kind == "line" and "|" in piece.text, _from(pieces, at)))
    run = run[: next((n for n, piece in enumerate(run) if n and piece.opens), len(run))]
    rows = tuple(
        tuple(map(str.strip, p.text.strip("| ").split("|"))) for p in run if not _RULE.fullmatch(p.text)
    )
    return (run[0]._replace(kind="grid", rows=rows), len(run)) if rows[1:] else None


def _listed_rows(pieces: Sequence[Piece], at: int) -> tuple[Piece, int] | None:
    """After a caption that names a die."""
    if not at or not grids.die_in(pieces[at - 1].text) or pieces[at - 1].kind not in ("line", "heading"):
        return None
    run = takewhile(lambda piece: piece.kind == "line", _from(pieces, at))
    cells = ((piece.number, piece.text) if piece.number else grids.as_a_row(piece.text) for piece in run)
    rows = tuple(row for row in takewhile(bool, cells) if row)
    return (
        (pieces[at]._replace(kind="grid", rows=rows), len(rows))
        if grids.in_a_grid(pieces[at - 1].text, rows or [[""]])
        else None
    )


def _stat_block(pieces: Sequence[Piece], at: int) -> tuple[Piece, int] | None:
    """It ends with its paragraph, or in a list at the first item that is the room's."""

    def goes_on(piece: Piece) -> bool:
        is_its_own = bool(_stat_key(piece)) and not (piece.depth and lines.label_of(piece.text)[0])
        return (
            is_its_own
            if piece.opens
            else piece.kind == "line" and lines.label_of(piece.text)[0] in ("", "treasure")
        )

    if not _stat_key(pieces[at]) or lines.label_of(pieces[at].text)[0]:
        return None
    run = [pieces[at], *takewhile(goes_on, _from(pieces, at + 1))]
    if len({*map(_stat_key, run)} & {*_OPENS_A_BLOCK}) < 2:
        return None
    return run[0]._replace(kind="block", text="\n".join(piece.text for piece in run)), len(run)


def _from(pieces: Sequence[Piece], at: int) -> Iterator[Piece]:
    return (pieces[n] for n in range(at, len(pieces)))


def with_blocks(pieces: Sequence[Piece]) -> list[Piece]:
    """A stat block takes the short line before it as its name."""
    found, at = list[Piece](), 0
    while at < len(pieces):
        piece, length = (
            _grid(pieces, at) or _listed_rows(pieces, at) or _stat_block(pieces, at) or (pieces[at], 1)
        )
        last = found[-1] if found else None
        if (
            piece.kind == "block"
            and last
            and last.kind == "line"
            and len(last.text.split()) <= 6
            and not last.text.endswith(".")
        ):
            name, _comma, what = last.text.rstrip(":").partition(", ")
            piece = found.pop()._replace(
                kind="block", text=f"{name}\n{piece.text}" + (what and f"\nNotes: {what}")
            )
        elif piece.kind == "block" and last and last.kind == "heading":
            name = re.sub(r"^\W*\w?\d+\w?\W+", "", last.text)
            piece = piece._replace(text=f"{name}\n{piece.text}", line=piece.line - 1)
        found.append(piece)
        at += length
    return found
