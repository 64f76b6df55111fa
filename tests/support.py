"""A game to play in tests: typed lines in, the state's JSON and the log's text out."""

import tomllib
from pathlib import Path

import tomli_w

from app.audience.log import tell_step
from app.commands.requests import Answered, Done, Refused, Show
from app.session.questions import prompt_of
from app.session.session import Session
from app.session.setup import Setup, setup_events
from app.session.state_json import state_json
from app.views.table import TableViews
from content.rulebook import RULEBOOK
from engine.core.events import replay
from engine.core.history import History
from engine.core.state import State
from engine.core.things import kit_of
from engine.creatures.outfit import written_sheet
from saves import codec, loading
from saves.codec import Header

EXAMPLES = Path(__file__).parent / "examples"
CAST = EXAMPLES / "cast.toml"


class MemoryJournal:
    path = Path("memory.toml")

    def __init__(self):
        self.entries = []

    def next_chunk(self, entry):
        return entry

    def append_chunk(self, entry):
        self.entries.append(entry)

    def close(self):
        pass


class Game:
    """`Game("house", "add Vorok", "add Ork")` has the cast loaded and those lines played."""

    def __init__(self, rules, *lines, files=(CAST,), seed=1):
        header = Header(seed=seed, events=setup_events(Setup(rules, files=files)))
        history = History(replay(State(book=RULEBOOK), header.events))
        self.session = Session(MemoryJournal(), header, history)
        self.do(*lines)

    @property
    def state(self):
        return self.session.state

    @property
    def json(self):
        return state_json(self.state, len(self.session.history))

    def __getitem__(self, name):
        return next(creature for creature in self.json["creatures"] if creature["name"] == name)

    def creature(self, name):
        return next(creature for creature in self.state.creatures.values() if creature.label == name)

    def sheet(self, name):
        """With all its things written in."""
        return written_sheet(self.state.book, self.creature(name))

    def do(self, *lines):
        """Play lines that must be accepted, and return the last one's log."""
        text = ""
        for line in lines:
            outcome = self.session.submit(line)
            if isinstance(outcome, Show) and outcome.screen == "paste":
                outcome = self.session.serve(outcome.otherwise, line)
            assert isinstance(outcome, Done | Answered), f"{line}: {outcome}"
            text = "\n".join(map(str, outcome.lines))
        return text

    def refuses(self, line):
        """Play a line that must be refused and change nothing, and return the message."""
        before = self.state
        outcome = self.session.submit(line)
        assert isinstance(outcome, Refused), f"{line}: {outcome}"
        assert self.state is before
        return outcome.message

    def reloaded(self):
        """The history as it would be read back from the save."""

        def through_toml(raw):
            return tomllib.loads(tomli_w.dumps(raw))

        path = self.session.path
        _header, history = loading.begin(path, through_toml(codec.dump(self.session.header)), RULEBOOK)
        loading.extend(path, history, map(through_toml, self.session.journal.entries))
        return history


def owned(state, creature):
    """How many it has of each kind of thing."""
    return {thing.kind: kit_of(creature).count(thing.kind) for thing in kit_of(creature)}


def players_log(history):
    return [line for step in history.steps() for line in tell_step(step).lines]


def table_view(state):
    return TableViews()(state)


class Talk:
    """A line played by somebody who can be asked for dice."""

    def __init__(self, session, line):
        self.session, self.outcome = session, session.submit(line, asks=True)

    @property
    def prompt(self):
        return prompt_of(self.outcome)

    def answer(self, text):
        self.outcome = self.session.answer(self.outcome, text)
        return self.outcome


def all_that_is_played(programme):
    """Each cue with its words, its times, its table and its ways."""
    cues = filter(None, [*programme.cues, programme.rest])
    return [(cue, cue.lead, cue.seconds, cue.beat.view, cue.beat.ways) for cue in cues]
