"""The evenings that one follows, found by the first lines of their files alone."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli
from attrs import evolve

from engine.core.refusal import Refusal
from engine.core.serialising import converter
from engine.core.spelling import printable
from saves import disk, opening
from saves.codec import Header

_FIRST_BYTES = 8192
_OWN_KEY = re.compile(r"^(?:seed|created|evening|follows|campaign)(?:_id)? *=.*$", re.MULTILINE)
_NEXT_TABLE = re.compile(r"^\[+(?!session\])", re.MULTILINE)


class Evening(NamedTuple):
    path: Path
    header: Header

    @property
    def name(self) -> str:
        return printable(self.path.stem)

    @property
    def campaign(self) -> str:
        return printable(self.header.campaign) or self.name


class Chain(NamedTuple):
    evenings: list[Evening]
    """The latest first."""
    cut: Refusal | None = None
    """Why it does not reach back to the first evening."""


def glance(path: Path) -> Evening | None:
    """The header, without its events. None for whatever is not a save."""
    with suppress(OSError, Refusal, tomli.TOMLDecodeError, ExceptionGroup), disk.open_to_read(path) as file:
        data = file.read(_FIRST_BYTES)
        own = _NEXT_TABLE.split(data.decode("utf-8-sig", errors="replace").replace("\r", ""), 1)[0]
        keys = tomli.loads("\n".join(_OWN_KEY.findall(own)))
        if "seed" in keys and opening.claims_to_be_save(data):
            return Evening(path, converter.structure(keys, Header))
    return None


def _saves_in(*folders: Path) -> Iterator[Evening]:
    paths = (path for folder in dict.fromkeys(folders) for path in sorted(folder.glob("*.toml")))
    return filter(None, map(glance, paths))


def _named_path(evening: Evening) -> Path:
    return Path(os.path.normpath(Path(os.path.realpath(evening.path)).parent / evening.header.follows))


def earlier(evening: Evening) -> Evening | None:
    """One that has been renamed, or moved along with this one, is found too. May raise `Refusal`."""
    if not evening.header.follows:
        return None
    path, wanted = _named_path(evening), evening.header.follows_id
    if (named := glance(path)) and named.header.id == wanted:
        return named
    for other in _saves_in(path.parent, evening.path.resolve().parent):
        if other.header.id == wanted:
            return other
    raise Refusal("campaign.other" if named else "campaign.missing", path=str(path))


def chain_of(evening: Evening) -> Chain:
    evenings, seen = [evening], {evening.header.id}
    try:
        while before := earlier(evenings[-1]):
            if before.header.id in seen:
                raise Refusal("campaign.loop", path=str(before.path))
            evenings.append(before)
            seen.add(before.header.id)
    except Refusal as cut:
        return Chain(evenings, cut)
    return Chain(evenings)


def followers(evening: Evening, folder: Path) -> list[Evening]:
    """Those beside it, or in that folder."""
    others = _saves_in(evening.path.resolve().parent, folder.resolve())
    return [other for other in others if other.header.follows_id == evening.header.id]


def _way(path: Path, start: Path) -> str:
    """Relative, so that a campaign's folder can be moved or shared whole."""
    real = os.path.realpath(path)
    with suppress(ValueError):  # On Windows there is no such way to another drive.
        real = os.path.relpath(real, Path(os.path.realpath(start)).parent)
    return os.fsencode(Path(real).as_posix()).decode(errors="replace")


def following(old: Evening, header: Header, path: Path) -> Header:
    """The header of a new save at `path`, as that of the evening after `old`."""
    return evolve(
        header,
        evening=old.header.evening + 1,
        follows=_way(old.path, path),
        follows_id=old.header.id,
        campaign=old.campaign,
        campaign_id=old.header.campaign_id or old.header.id,
    )


def moved(evening: Evening, path: Path) -> Header:
    """The header for a copy at `path`."""
    header = evening.header
    return evolve(header, follows=_way(_named_path(evening), path)) if header.follows else header
