"""A saved session as frames to move along, with no screen."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property, partial

from attrs import define

from app.log.blocks import Block
from app.log.entries import line_of_entry, line_of_step, tell_entry, tell_step
from app.summaries.chapters import chapters
from app.text.lines import Line
from engine.core.events import Event
from engine.core.history import History
from engine.core.spelling import fold
from engine.core.state import State


@define(eq=False, slots=False)
class Frame:
    """The table after one entry. Number 0 is the table before the first."""

    number: int
    state: State
    encounter: int = 0
    spell_line: Callable[[], str] = str
    events: tuple[Event, ...] = ()
    tell: Callable[[], list[Line]] = list
    struck: bool = False
    amended: int = 0

    @cached_property
    def line(self) -> str:
        return self.spell_line()

    @cached_property
    def lines(self) -> list[Line]:
        return self.tell()

    @cached_property
    def words(self) -> str:
        return fold(" ".join([self.line, *(line.text for line in self.lines)]))

    @property
    def round(self) -> int:
        return self.state.round

    def concerns(self, who: int) -> bool:
        """It does or suffers something here. Initiative and the passing of turns do not count."""
        return any(
            getattr(event, role, None) == who
            for event in self.events
            if getattr(event, "purpose", "") != "initiative"
            for role in ("who", "target", "by")
        )


class Timeline:
    """The session as it finally stands or, with `everything`, each entry as it was made."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.chapters = chapters(history.steps())
        self.everything = False
        self.who = 0
        """The creature to which the frames are narrowed."""
        self._standing = [Frame(0, history.moments[0].state)] + [
            Frame(
                s.number,
                s.after,
                chapter.encounter,
                partial(line_of_step, s),
                s.events,
                partial(tell_step, s),
                False,
                s.amended,
            )
            for chapter in self.chapters
            for s in chapter.steps
        ]
        self.frames = self._standing
        self.at = 0

    @cached_property
    def _entries(self) -> list[Frame]:
        history, standing = self.history, set(self.history.standing())
        return self._standing[:1] + [
            Frame(
                number,
                history.moments[number].state,
                self._standing[_index_of(self._standing, number)].encounter,
                partial(line_of_entry, history, number),
                entry.events + tuple(event for revision in entry.revisions for event in revision.events),
                partial(tell_entry, history, number),
                entry.kind in ("do", "amend") and number not in standing,
            )
            for number, entry in enumerate(history.entries, 1)
        ]

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    def narrow(self, everything: bool, who: int) -> None:
        number, self.everything, self.who = self.frame.number, everything, who
        frames = self._entries if everything else self._standing
        self.frames = [f for f in frames if not f.number or f.concerns(who)] if who else frames
        self.go_to(number)

    def go_to(self, number: int) -> None:
        """To that entry, or else to the last one before it that is shown."""
        self.at = _index_of(self.frames, number)

    def open_at(self, number: int) -> None:
        """To that very entry, even if that takes showing more."""
        for everything, who in ((self.everything, self.who), (self.everything, 0), (True, 0)):
            self.narrow(everything, who)
            self.go_to(number)
            if self.frame.number == number:
                return

    def step(self, by: int) -> None:
        self.at = max(0, min(len(self.frames) - 1, self.at + by))

    def round_starts(self) -> list[int]:
        return self._starts(lambda frame: frame.round and (frame.encounter, frame.round))

    def encounter_starts(self) -> list[int]:
        return self._starts(lambda frame: frame.encounter)

    def _starts(self, period: Callable[[Frame], object]) -> list[int]:
        periods = list(map(period, self.frames))
        return [at for at in range(1, len(periods)) if periods[at] and periods[at] != periods[at - 1]]

    def jump(self, starts: list[int], direction: int) -> None:
        """To the nearest start that way; past the last of them, to that end of the session."""
        if direction > 0:
            self.at = next((at for at in starts if at > self.at), len(self.frames) - 1)
        else:
            self.at = next((at for at in reversed(starts) if at < self.at), 0)

    def matches(self, text: str) -> Iterator[int]:
        """The frames that have all the words, whatever their case and diacritics."""
        words = fold(text).split()
        return (at for at, f in enumerate(self.frames) if at and all(word in f.words for word in words))

    def __len__(self) -> int:
        """As a log, it ends with the current frame."""
        return self.at

    def __getitem__(self, index: int, /) -> Block:
        frame = self.frames[index + 1]
        return Block(frame.lines, frame.number, frame.struck)


def _index_of(frames: list[Frame], number: int) -> int:
    return max(0, bisect_right(frames, number, key=lambda frame: frame.number) - 1)
