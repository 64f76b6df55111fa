"""A live session: it reads a line, has the engine decide it, and answers only once the entry is on disk."""

import secrets
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple, Self, TypeVar

from attrs import evolve

from app.commands.parser import read_line
from app.commands.plain_lines import Reading
from app.commands.requests import (
    Answered,
    Asking,
    Done,
    Outcome,
    Plays,
    Reached,
    Refused,
    Request,
    Script,
)
from app.crashes import report_crash
from app.log.entries import tell
from app.session.amending import propose
from app.session.computation import entry_of, ignore_progress
from app.session.deciding import Decider, Pending
from app.session.difference import difference
from app.session.opening import announce, chain_notices, history_of
from app.session.own_dice import Seat
from app.session.playing import Playing
from app.session.questions import LET_IT_FALL, options_of, read_choice, read_roll
from app.session.scheduler import Scheduler
from app.session.setup import Setup, load_all, setup_events
from app.text import language
from app.text.glossary import explain, sentence
from app.text.language import _
from app.text.lines import Line, text_line
from content.folder import Folder, news, own_folder, read_folder
from content.rulebook import RULEBOOK, outdated
from engine.core.answers import Choice, TableAnswers, Told, Unanswered
from engine.core.events import replay
from engine.core.history import Entry, History, Moment
from engine.core.refusal import Refusal
from engine.core.ruleset import Record
from engine.core.spelling import printable
from engine.core.state import State
from engine.core.table import Command
from engine.rules import decide
from saves import chain, codec
from saves.codec import Header
from saves.journal import Journal, spelled_out

T = TypeVar("T")


class Prepared(NamedTuple):
    """An entry with all that can fail or take long done, so that it only has to be written."""

    entry: Entry
    moment: Moment
    lines: list[Line]
    chunk: bytes


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def new_seed() -> int:
    return secrets.randbits(48)


class Session:
    def __init__(self, journal: Journal, header: Header, history: History) -> None:
        self.journal = journal
        self.header = header
        self.history = history
        self.notices: list[str] = []
        """What the GM should be told about how the session opened."""
        self.scheduler = Scheduler()
        self._questions = count(1)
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
            header = Header(seed=seed, created=now(), demo=setup.demo, events=events)
            session = cls.create(
                path, chain.following(setup.follows, header, path) if setup.follows else header
            )
        session.notices += chain_notices(session.evening, session.state, setup.follows)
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
        dump = partial(codec.checked_dump, path)
        return cls(Journal.create(path, dump(header), map(dump, entries)), header, history)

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
        events, state = load_all(setup.files, replay(self.state, own))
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
        self.scheduler.drop_command()
        self.journal.close()

    def wind_up(self) -> list[str]:
        """Prepare for quitting, and return the lines that will not be played.

        The command under way is cancelled as by Esc, and the players' lines to the GM are delivered.
        """
        under_way, running = self.under_way, self.scheduler.running
        with self.scheduler.uninterrupted():
            kept = self.cancel()
            unplayed = [(ticket.seat, ticket.line) for ticket in self.scheduler.empty_queue()]
        if not isinstance(kept, Done) and (command := under_way or running):
            unplayed.insert(0, (under_way.seat.name if under_way and under_way.seat else "", command.line))
        return [f"☎ {seat}: {line}" if seat else line for seat, line in unplayed if line]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self.journal.path

    @property
    def evening(self) -> chain.Evening:
        return chain.Evening(self.path, self.header)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def pending(self) -> Pending | None:
        """The command that waits for the answer to a question."""
        return self.scheduler.question

    @property
    def under_way(self) -> Playing | None:
        """What has been played so far of the command that asks or is being worked out."""
        command = self.scheduler.question or self.scheduler.running
        return command.playing if command else None

    def read(self, line: str) -> Reading:
        """Read a line. The last reading is kept, since Enter reads what typing has just read."""
        key = line, language.current()
        if self._read is None or self._read[0] is not self.state or self._read[1] != key:
            self._read = self.state, key, read_line(line, self.state)
        return self._read[2]

    def submit(self, line: str, asks: bool = False) -> Outcome:
        """Carry out a line now. Only with `asks` is the table asked for real dice and choices.

        While another command is under way, a line that would write is refused. The scheduler lets it wait.
        """
        return self.guarded(line, lambda: self._carry_out(self.read(line), asks))

    def play(self, line: str, order: Plays | Script, asks: bool = False) -> Outcome:
        """Carry out what a face has made of the line."""

        def work() -> Outcome:
            script = order if isinstance(order, Script) else order.script(self.history)
            return self._play_on(Playing(printable(line), script, self.state), asks)

        return self.guarded(line, work)

    def play_for(self, seat: Seat, lines: Sequence[str]) -> Outcome:
        """Carry out a player's command, which is the last of the lines. Any before it bring it into reach."""

        def work() -> Outcome:
            line = printable(lines[-1])
            script, typed = (Script(tuple(lines)), None) if lines[1:] else (Script(), self.read(line))
            return self._play_on(Playing(line, script, self.state, typed, seat=seat), asks=True)

        return self.guarded(lines[-1], work)

    def rehearse(self, order: Plays) -> Playing:
        """Play an order with the dice that it would get, and change nothing. May raise `Refusal`."""
        playing = Playing("", order.script(self.history), self.state)
        played = Decider(self.answers, self._questions, asks=False).play_out(
            playing, None, (), ignore_progress
        )
        assert isinstance(played, Playing)
        return played

    def serve(self, request: Request, line: str) -> Outcome:
        return self.guarded(line, lambda: request.serve(self, line))

    def guarded(self, line: str, work: Callable[[], Outcome]) -> Outcome:
        """Do the work, and turn a `Refusal` or a crash into an outcome."""
        try:
            return work()
        except Refusal as refusal:
            return Refused(refusal, self.state)
        except Exception:
            return self.crash_refusal("command.crashed", line)

    def work_out(
        self,
        line: str,
        work: Callable[[Reached], T],
        land: Callable[[T], Outcome],
        playing: Playing | None = None,
    ) -> Outcome:
        """Have `land` act on the result of `work`, which changes nothing and so may run in a thread."""
        return self.scheduler.run(line, work, land, playing)

    def finish(self) -> Outcome:
        """Wait for the command that has answered `Working`, and return its outcome."""
        assert self.scheduler.running
        with self.scheduler.uninterrupted():
            running, self.scheduler.running = self.scheduler.running, None
            return self.guarded(running.line, lambda: running.land(running.computation.result()))

    def crash_refusal(self, code: str, during: str) -> Refused:
        """Log the exception being handled, and return a refusal that says where."""
        return Refused(Refusal(code, path=str(report_crash(during))), self.state)

    def _carry_out(self, reading: Reading, asks: bool) -> Outcome:
        if reading.refusal:
            raise reading.refusal
        line, order = printable(reading.line), reading.order
        if isinstance(order, Plays):
            script = order.script(self.history)
            lines = tuple(map(reading.closing, script.lines))
            return self._play_on(Playing(line, evolve(script, lines=lines), self.state), asks)
        if isinstance(order, Request):
            return order.serve(self, line)
        return self._play_on(Playing(line, Script(), self.state, typed=reading), asks)

    def _play_on(
        self,
        playing: Playing,
        asks: bool,
        rolls: tuple[Told | None, ...] | None = None,
        choices: tuple[str, ...] = (),
    ) -> Outcome:
        self.scheduler.check_free()
        decider = Decider(self.answers, self._questions, asks)

        def work(reached: Reached) -> Pending | Prepared | Answered:
            played = decider.play_out(playing, rolls, choices, reached)
            return played if isinstance(played, Pending) else self._prepare_played(played)

        return self.work_out(playing.line, work, self._land, playing)

    def _land(self, result: Pending | Prepared | Answered) -> Outcome:
        if isinstance(result, Pending):
            self.scheduler.question = result
            return result.asking
        return self.write(result) if isinstance(result, Prepared) else result

    def _prepare_played(self, playing: Playing) -> Prepared | Answered:
        if not playing.parts:
            return Answered([text_line(_("Stopped before the blow. The turn is yours to play."))])
        return self.prepare(playing.entry(), playing.state)

    def _keep(self, playing: Playing) -> Outcome:
        return self._land(self._prepare_played(playing))

    def answer(self, asking: Asking, text: str) -> Outcome:
        """Answer the question, as this viewer was shown it.

        An empty text leaves a roll to the console, or takes the default choice. After a `Refusal` the
        command still waits.
        """
        if not self.pending or self.pending.asking.id != asking.id:
            raise Refusal("command.answered")
        _reading, asked, rolls, choices, playing, fatal, _events = self.pending
        if isinstance(asking.question, Choice):
            choices += (read_choice(asking.question, options_of(asking), text),)
        elif isinstance(roll := read_roll(asking.question, asked.faces, text), tuple):
            again = evolve(asked, id=next(self._questions), faces=roll)
            self.scheduler.question = self.pending._replace(asking=again)
            return again
        else:
            rolls += (roll,)

        def go_on() -> Outcome:
            if not fatal:
                return self._play_on(playing, True, rolls, choices)
            return self._play_on(playing.plus(fatal), True) if LET_IT_FALL in choices else self._keep(playing)

        with self.scheduler.uninterrupted():
            self.scheduler.question = None
            return self.guarded(playing.line, go_on)

    def cancel(self) -> Outcome | None:
        """Drop the command under way. Whole turns that it had played before its last question are kept."""
        played = self.under_way and self.under_way.whole_turns()
        with self.scheduler.uninterrupted():
            self.scheduler.drop_command()
            return self.guarded(played.line, partial(self._keep, played)) if played and played.parts else None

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

    def answers(self) -> TableAnswers:
        """The next entry's dice. They hang on the seed and its number alone, so resuming repeats none."""
        return TableAnswers(Random(f"{self.header.seed}:{len(self.history) + 1}"))

    def perform(self, command: Command, line: str) -> Done:
        """Carry out a command that came from a form or a file; `line` describes it. May raise `Refusal`."""
        events, state = decide(self.state, command, self.answers())
        return self.commit(Entry(line=line, fixed=True, events=events), state)

    def commit(self, entry: Entry, state: State | None = None) -> Done:
        self.scheduler.check_free()
        return self.write(self.prepare(entry, state))

    def prepare(self, entry: Entry, state: State | None = None) -> Prepared:
        """Do all that can fail before an entry is written, so that a failure changes nothing."""
        entry = evolve(entry, time=now())
        moment = self.history.after(entry, state)
        lines = tell(self.history, entry, self.state, moment)
        return Prepared(entry, moment, lines, self.journal.next_chunk(codec.checked_dump(self.path, entry)))

    def write(self, prepared: Prepared) -> Done:
        """Save an entry. Nothing may have been written since it was prepared."""
        self.scheduler.check_free()
        self.journal.append_chunk(prepared.chunk)
        self.history.add(prepared.entry, prepared.moment)
        return Done(len(self.history), prepared.lines)

    def amend(self, number: int, replacement: str, line: str) -> Done:
        """Correct an entry without a preview, and answer with the difference that it has made."""
        proposal = propose(self.history, number, replacement, line, self.answers().random)
        lines = difference(self.history, proposal)
        return evolve(self.commit(proposal.entry), lines=lines)

    def move_to(self, path: Path) -> Outcome:
        """Carry on in a copy. The way out when the save has been removed or its disk is full."""
        header = chain.moved(self.evening, path)

        def spell_out(reached: Reached) -> list[bytes]:
            chunks: list[bytes] = []
            for chunk in spelled_out(path, (codec.checked_dump(path, each) for each in self.history.entries)):
                chunks.append(chunk)
                reached(entry_of(len(chunks), len(self.history)))
            return chunks

        def move(chunks: list[bytes]) -> Answered:
            journal = Journal.create_from(path, codec.checked_dump(path, header), chunks)
            self.journal.close()
            self.journal, self.header = journal, header
            return Answered([text_line(_("The session is now saved in {path}").format(path=path))])

        return self.work_out("saveas", spell_out, move)
