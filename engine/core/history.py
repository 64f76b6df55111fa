"""A session's entries, and the state after each. Undo, redo and amend are entries too: nothing is erased."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from attrs import field, frozen

from engine.core.events import Event, replay
from engine.core.refusal import Details, Refusal
from engine.core.schema import Who
from engine.core.state import State


@frozen
class LinePlayed(Event):
    """One entry may play several lines. This opens each of them, and the line's own events follow."""

    tag = "played"
    line: str
    """In English and in full, without its dice."""
    who: Who = 0
    """The creature whose turn the tactician played with it."""
    typed: bool = False
    """It is the entry's own line, which passed the turn to those who play by themselves."""
    reason: str = ""
    about: Who = 0
    cites: str = ""
    """These three say why the tactician played it: a reason, whom that names, and the words of a habit."""
    second: str = ""
    """The line that it rated next."""


@frozen(kw_only=True)
class Revision:
    """What a correction makes of one earlier command."""

    number: int
    fate: Literal["decided", "cancelled", "lost"] = "decided"
    """A lost command could not be decided any more, for the reason in `code` and `details`."""
    line: str = ""
    """The command that takes its place, if the GM gave one."""
    command: str = ""
    code: str = ""
    details: Details = field(factory=dict)
    events: tuple[Event, ...] = ()


@frozen(kw_only=True)
class Entry:
    time: str = ""
    line: str
    """As it was typed."""
    command: str = ""
    """As it was read, in English and in full, if that differs."""
    kind: Literal["do", "undo", "redo", "amend"] = "do"
    fixed: bool = False
    """It came from a form or a file, so its line cannot be decided again."""
    aside: bool = False
    """It changes nothing in the game, so undo and redo step over it."""
    seat: str = ""
    """The character whose player gave it from a phone."""
    events: tuple[Event, ...] = ()
    revisions: tuple[Revision, ...] = ()
    """Those of a correction, oldest first. The commands between and after them keep their events."""


class Step(NamedTuple):
    """A command in effect, as the corrections so far have left it."""

    number: int
    """That of the entry that first gave it; a correction does not change it."""
    line: str
    before: State
    events: tuple[Event, ...]
    after: State
    command: str = ""
    fixed: bool = False
    amended: int = 0
    """The latest correction that revised it."""
    aside: bool = False

    def revised(self, revision: Revision, before: State, correction: int) -> "Step":
        step = self._replace(events=revision.events, amended=correction).moved(before)
        if revision.line:
            return step._replace(line=revision.line, command=revision.command, fixed=False)
        return step

    def moved(self, before: State) -> "Step":
        return self._replace(before=before, after=replay(before, self.events))

    def parts(self) -> Iterator[tuple[LinePlayed | None, "Step"]]:
        """Each line that it played, as the step that it would be if it had been typed; or else itself."""
        if not (self.events and isinstance(self.events[0], LinePlayed)):
            yield None, self
            return
        marks = [(at, event) for at, event in enumerate(self.events) if isinstance(event, LinePlayed)]
        part = self._replace(after=self.before, command="")
        for (start, mark), end in zip(marks, [*(at for at, _ in marks[1:]), None], strict=True):
            part = part._replace(line=mark.line, events=self.events[start + 1 : end]).moved(part.after)
            yield mark, part


class _Link(NamedTuple):
    """A stack of entry numbers that shares its tail with earlier ones."""

    number: int
    rest: "_Link | None"


class _Chain(NamedTuple):
    """The same, of steps."""

    step: Step
    rest: "_Chain | None"


class Moment(NamedTuple):
    state: State
    standing: _Link | None = None
    """The commands and corrections that undo would take back, latest first."""
    undone: _Link | None = None
    subject: int = 0
    """For an undo or redo, the entry that it took back or brought back."""
    chain: _Chain | None = None

    def latest_steps(self) -> Iterator[Step]:
        """The commands in effect, latest first."""
        chain = self.chain
        while chain:
            yield chain.step
            chain = chain.rest


class History:
    def __init__(self, start: State) -> None:
        self.entries: list[Entry] = []
        self.moments = [Moment(start)]
        """Moment n is the one after entry n; entries count from 1."""

    def __len__(self) -> int:
        return len(self.entries)

    def __getitem__(self, number: int) -> Entry:
        return self.entries[number - 1]

    @property
    def state(self) -> State:
        return self.moments[-1].state

    def after(self, entry: Entry, state: State | None = None) -> Moment:
        """Where an entry would lead. A caller that has already applied its events passes the result."""
        now, number = self.moments[-1], len(self) + 1
        if entry.kind == "do":
            state = state or replay(now.state, entry.events)
            step = Step(number, entry.line, now.state, entry.events, state, entry.command, entry.fixed)
            if entry.aside:
                return now._replace(subject=0, chain=_Chain(step._replace(aside=True), now.chain))
            return Moment(state, _Link(number, now.standing), chain=_Chain(step, now.chain))
        if entry.kind == "amend":
            state, chain = _amended(now, entry.revisions, number)
            return Moment(state, _Link(number, now.standing), chain=chain)
        if entry.kind == "undo":
            if not now.standing:
                raise Refusal("history.nothing_to_undo")
            number, rest = now.standing
            before = self.moments[number - 1]
            return Moment(
                before.state, rest, _Link(number, now.undone), number, _with_asides(before, now, number)
            )
        if not now.undone:
            raise Refusal("history.nothing_to_redo")
        number, rest = now.undone
        again = self.moments[number]
        return again._replace(undone=rest, subject=number, chain=_with_asides(again, now, number))

    def add(self, entry: Entry, moment: Moment | None = None) -> None:
        self.moments.append(moment or self.after(entry))
        self.entries.append(entry)

    def standing(self, at: int = -1) -> list[int]:
        """The entries that hold after entry `at`, oldest first: neither undone nor revised since."""
        numbers, revised, link = [], set[int](), self.moments[at].standing
        while link:
            revised.update(revision.number for revision in self[link.number].revisions)
            if link.number not in revised:
                numbers.append(link.number)
            link = link.rest
        asides = (step.number for step in self.moments[at].latest_steps() if step.aside)
        return sorted([*numbers, *(number for number in asides if number not in revised)])

    def steps(self, at: int | None = None) -> list[Step]:
        """The commands in effect after entry `at`, or at the end, oldest first."""
        return list(self.moments[-1 if at is None else at].latest_steps())[::-1]


def _with_asides(goal: Moment, now: Moment, number: int) -> _Chain | None:
    """The steps of the moment that undo or redo leads to, and the asides that have come since that entry."""
    later = takewhile(lambda step: step.number > number, now.latest_steps())
    chain = goal.chain
    for step in reversed([step for step in later if step.aside]):
        chain = _Chain(step.moved(goal.state), chain)
    return chain


def _amended(now: Moment, revisions: tuple[Revision, ...], number: int) -> tuple[State, _Chain | None]:
    by_number = {revision.number: revision for revision in revisions}
    state, chain, stretch, waiting = now.state, now.chain, [], set(by_number)
    while waiting:
        if not chain:
            raise Refusal("history.not_in_effect", number=min(waiting))
        step, chain = chain
        state = step.before
        stretch.append(step)
        waiting.discard(step.number)
    for step in reversed(stretch):
        revision = by_number.get(step.number)
        if revision is None or revision.fate == "decided":
            chain = _Chain(step.revised(revision, state, number) if revision else step.moved(state), chain)
            state = chain.step.after
    return state, chain
