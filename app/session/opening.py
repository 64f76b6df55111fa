"""Reading a save for a program, with a sign of life when it is a long one."""

import sys
from pathlib import Path
from random import Random

import click

from app.session.setup import Setup
from app.text.glossary import explain, sentence
from app.text.language import _
from content.rulebook import RULEBOOK
from engine.adventuring.carry_over import carry_over
from engine.core.history import History
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.core.state import State
from saves import loading
from saves.chain import Evening, earlier, followers
from saves.codec import Header
from saves.reading import Contents, read

_LONG_BYTES = 4_000_000


def announce(path: Path) -> bool:
    """Say so if a long save is about to be read."""
    long = sys.stderr.isatty() and path.is_file() and path.stat().st_size > _LONG_BYTES
    if long:
        click.echo(printable(_("Reading {path}…").format(path=path)), err=True)
    return long


def history_of(path: Path, contents: Contents, long: bool) -> tuple[Header, History]:
    """It uses `contents.entries` up, so that the history can grow into their memory."""
    header, history = loading.begin(path, contents.header, RULEBOOK)
    raw = contents.entries
    raw.reverse()
    taken = (raw.pop() for _entry in range(len(raw)))
    with click.progressbar(taken, len(raw), file=sys.stderr, hidden=not long) as entries:
        loading.extend(path, history, entries)
    return header, history


def read_quietly(path: Path) -> tuple[Header, History]:
    """For a screen, under which nothing may be printed."""
    return history_of(path, read(path), long=False)


def read_save(path: Path) -> tuple[Header, History, str]:
    """With no lock and no change to it. The text, also printed, tells of a last entry that was cut off."""
    long, contents = announce(path), read(path)
    header, history = history_of(path, contents, long)
    notice = printable(sentence(history.state, "save.torn", {"path": str(path)})) if contents.torn else ""
    if notice:
        click.echo(notice, err=True)
    return header, history, notice


def next_evening(setup: Setup, old: Path, new: Path) -> Setup:
    """The old save is only read, so it may be open in a console."""
    if new.exists() and (new.is_dir() or new.stat().st_size):
        raise Refusal("carrying.exists", path=str(new))
    header, history, _notice = read_save(old)
    carried = carry_over(history.state, Random(f"{header.seed}:carried"))
    return setup._replace(carried=carried, follows=Evening(old, header))


def chain_notices(evening: Evening, state: State, just_after: Evening | None) -> list[str]:
    """Only the one before is looked for, so a long campaign opens as fast as a short one."""
    try:
        earlier(evening)
    except Refusal as refusal:
        return [printable(explain(state, refusal))]
    others = followers(just_after, evening.path.parent) if just_after else []
    forks = [other.path for other in others if not other.path.samefile(evening.path)]
    return [printable(sentence(state, "campaign.fork", {"path": str(path)})) for path in forks[:1]]
