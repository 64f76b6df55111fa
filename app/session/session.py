"""A live session: it reads a line, has the engine decide it, and answers only once the entry is on disk."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from attrs import evolve

from app.commands.parser import Reading, read_line
from app.commands.requests import Answered, Asking, Done, Outcome, Refused, Request
from app.crashes import report_crash
from app.log.entries import tell
from app.log.story import tell_events
from app.session.opening import announce, history_of
from app.subjects.core.rule_changes import read_changes
from app.text import language
from app.text.glossary import explain, sentence
from app.text.language import _
from app.text.lines import plain
from content.files import load_file
from content.folder import Folder, news, own_folder, read_folder
from content.rulebook import RULEBOOK, outdated
from engine.core.answers import Question, TableAnswers, Told, Unanswered, nobody
from engine.core.events import Event, replay
from engine.core.history import Entry, History
from engine.core.refusal import Objection, Refusal
from engine.core.rolling import is_asked
from engine.core.ruleset import DEFAULT_PRESET, Change, ChangeRules, Record, TablesKept
from engine.core.spelling import printable
from engine.core.state import State
from engine.core.table import Command
from engine.rules import decide
from saves import codec
from saves.codec import Header
from saves.journal import Journal


class Setup(NamedTuple):
    """How to begin a session. Files are loaded into a resumed one too."""

    rules: str | None = None
    seed: int | None = None
    files: Sequence[Path] = ()
    demo: bool = False
    carried: Sequence[Event] = ()
    """What a new session takes over from an earlier one, its rules included."""


class Replies(NamedTuple):
    """What the table has answered so far to one command's questions."""

    rolls: tuple[Told | None, ...] = ()
    choices: tuple[str, ...] = ()


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_seed() -> int:
    return secrets.randbits(48)


def _load_all(files: Sequence[Path], state: State) -> tuple[list[Event], State]:
    events: list[Event] = []
    for path in files:
        loaded = load_file(path, state)
        state = replay(state, loaded)
        events += loaded
    return events, state


def setup_events(setup: Setup, folder: Folder | None = None) -> tuple[Event, ...]:
    opening = setup.carried or (TablesKept(RULEBOOK.built_in.changes),)
    state = replay(State(book=RULEBOOK), opening)
    own = news(folder, state) if folder else []
    events, state = _load_all(setup.files, replay(state, own))
    preset = () if setup.carried else (Change(DEFAULT_PRESET),)
    changes, _said = read_changes(setup.rules or "", state.book)
    rules = decide(state, ChangeRules((*preset, *changes)), TableAnswers(Random()))
    return (*opening, *own, *events, *rules.events)


def _write(path: Path, header: Header, entries: Sequence[Entry]) -> Journal:
    dump = partial(codec.checked_dump, path)
    return Journal.create(path, dump(header), map(dump, entries))


class Session:
    def __init__(self, journal: Journal, header: Header, history: History) -> None:
        self.journal = journal
        self.header = header
        self.history = history
        self.notices: list[str] = []
        """What the GM should be told about how the session opened."""
        self._read: tuple[State, tuple[str, str], Reading] | None = None

    @classmethod
    def open(cls, path: Path, setup: Setup | None = None) -> Self:
        """Resume the save, or create it. A `Refusal` leaves the path as it was."""
        setup, folder = setup or Setup(), read_folder()
        if path.exists() and (path.is_dir() or path.stat().st_size):
            session = cls._resume(path, setup, folder)
        else:
            seed = new_seed() if setup.seed is None else setup.seed
            events = setup_events(setup, folder)
            session = cls.create(path, Header(seed=seed, created=now(), demo=setup.demo, events=events))
        if outdated(session.state.book):
            session.notices.append(sentence(session.state, "tables.outdated", {}))
        for fault in folder.faults:
            cause = explain(session.state, fault)
            session.notices.append(printable(sentence(session.state, "folder.broken", {"cause": cause})))
        return session

    @classmethod
    def create(cls, path: Path, header: Header, entries: Sequence[Entry] = ()) -> Self:
        history = History(replay(State(book=RULEBOOK), header.events))
        for entry in entries:
            history.add(entry)
        return cls(_write(path, header, entries), header, history)

    @classmethod
    def _resume(cls, path: Path, setup: Setup, folder: Folder) -> Self:
        long = announce(path)
        journal, contents = Journal.open(path)
        try:
            session = cls(journal, *history_of(path, contents, long))
            session._carry_on(setup, folder)
        except BaseException:
            journal.close()
            raise
        return session

    def _carry_on(self, setup: Setup, folder: Folder) -> None:
        own = news(folder, self.state)
        events, state = _load_all(setup.files, replay(self.state, own))
        if aside := self.journal.set_aside_torn_tail():
            self.notices.append(sentence(state, "save.torn_set_aside", {"path": str(aside)}))
        if state.book != self.state.book:
            names = [*([own_folder().name] if own else []), *(path.name for path in setup.files)]
            try:
                self.perform(Record((*own, *events)), "load " + ", ".join(names))
            except Refusal as refusal:
                if setup.files:
                    raise
                self.notices.append(explain(state, refusal))
        other_rules = (
            setup.rules is not None and replay(state, setup_events(Setup(setup.rules))).rules != state.rules
        )
        if other_rules or setup.seed not in (None, self.header.seed):
            self.notices.append(sentence(state, "save.setup_ignored", {}))

    def close(self) -> None:
        self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self.journal.path

    @property
    def state(self) -> State:
        return self.history.state

    def read(self, line: str) -> Reading:
        """A line is read as it is typed, so Enter seldom has to read it again."""
        key = line, language.current()
        if self._read is None or self._read[0] is not self.state or self._read[1] != key:
            self._read = self.state, key, read_line(line, self.state)
        return self._read[2]

    def submit(self, line: str, replies: Replies | None = None) -> Outcome:
        """Carry out a line. Only a caller that passes replies, even none yet, can be asked questions."""
        try:
            return self._submit(self.read(line), replies)
        except Refusal as refusal:
            return Refused(explain(self.state, refusal), isinstance(refusal, Objection))
        except Exception:
            return Refused(self.mishap("command.crashed", line))

    def mishap(self, code: str, during: str) -> str:
        """Log the exception being handled, and say where."""
        return sentence(self.state, code, {"path": str(report_crash(during))})

    def _submit(self, reading: Reading, replies: Replies | None) -> Outcome:
        order, line = reading.order, printable(reading.line)
        if reading.refusal:
            raise reading.refusal
        if isinstance(order, Request):
            return order.serve(self, line)
        assert isinstance(order, Command)
        answers = self.answers(replies)
        if reading.dice is not None:
            answers.rolls = reading.dice
            answers.asks = lambda question, state: replies is not None and not isinstance(question, Question)
        try:
            events, state = decide(self.state, order, answers, reading.force)
        except Unanswered as waiting:
            return Asking(
                waiting.question, waiting.state, tell_events(self.state, waiting.events), answers.rolled
            )
        command = "" if reading.english == line else reading.english
        return self.commit(Entry(line=line, command=command, events=events), state)

    def objection(self, reading: Reading) -> str:
        """What a rule would say against the line before any die is rolled, if anything."""
        if isinstance(reading.order, Command):
            try:
                decide(self.state, reading.order, TableAnswers(Random(), asks=lambda *_: True), reading.force)
            except Refusal as refusal:
                return explain(self.state, refusal)
            except Unanswered:
                pass
        return ""

    def answers(self, replies: Replies | None = None) -> TableAnswers:
        """The generator depends on the seed and the entry's number alone, so resuming repeats no rolls."""
        random = Random(f"{self.header.seed}:{len(self.history) + 1}")
        return TableAnswers(random, *(replies or Replies()), asks=nobody if replies is None else is_asked)

    def perform(self, command: Command, line: str) -> Done:
        """Carry out a command that came from a form or a file; `line` describes it. May raise `Refusal`."""
        events, state = decide(self.state, command, self.answers())
        return self.commit(Entry(line=line, fixed=True, events=events), state)

    def commit(self, entry: Entry, state: State | None = None) -> Done:
        """Whatever can fail comes before the write, so that a failure leaves the session as it was."""
        entry = evolve(entry, time=now())
        moment = self.history.after(entry, state)
        lines = tell(self.history, entry, self.state, moment)
        self.journal.append(codec.checked_dump(self.path, entry))
        self.history.add(entry, moment)
        return Done(len(self.history), lines)

    def move_to(self, path: Path) -> Answered:
        """Carry on in a copy. The way out when the save has been removed or its disk is full."""
        journal = _write(path, self.header, self.history.entries)
        self.journal.close()
        self.journal = journal
        return Answered([plain(_("The session is now saved in {path}").format(path=path))])
