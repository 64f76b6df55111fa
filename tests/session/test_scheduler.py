"""The order in which lines from the GM, the seats and a script are played. No screen is involved."""

from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.commands.requests import Answered, Done, Working
from app.session import computation
from app.session.scheduler import Source, Ticket
from app.text import language
from tests.support import Game, Talk

SENDERS = [(Source.GM, ""), (Source.SCRIPT, ""), (Source.SEAT, "Vorok"), (Source.SEAT, "Lira")]


class Evening:
    """A real session, whose every line leaves an entry that bears the line's own number."""

    def __init__(self):
        self.session = Game("basic", "dice real").session
        self.scheduler = self.session.scheduler
        self.sent, self.played, self.handed_back, self.cancelled = [], [], [], []
        self.form_is_open, self.ever_held = False, set()
        self.may_finish = Event()

    def send(self, sender, kind, approved=True):
        source, seat = sender
        number = len(self.sent) + 1
        line = f"roll k6+{number}" if kind == "asks" else f"note {number}"

        def play():
            assert not self.scheduler.busy
            self.played.append(ticket)
            if kind == "long":
                self.may_finish, self.scheduler.uses_threads = Event(), True
                wait = self.may_finish.wait
                assert (
                    self.session.work_out(line, lambda _: wait(30), lambda _: self._land(line)) == Working()
                )
                self.scheduler.uses_threads = False
            else:
                self.session.submit(line, asks=True)

        def held():
            if seat and self.form_is_open:
                self.ever_held.add(ticket)
            return bool(seat and self.form_is_open)

        ticket = Ticket(source, line, play, lambda: self.handed_back.append(ticket), seat, held=held)
        ticket.approved, ticket.is_message = approved or not seat, kind == "message"
        if not ticket.approved:
            self.ever_held.add(ticket)
        self.sent.append(ticket)
        self.scheduler.send(ticket)

    def _land(self, line):
        return self.session.submit(line)

    def answer(self):
        if self.session.pending:
            assert isinstance(self.session.answer(self.session.pending.asking, "3"), Done)

    def finish(self):
        if self.scheduler.running:
            self.may_finish.set()
            assert isinstance(self.session.finish(), Done)

    def _note_cancelled(self):
        if self.scheduler.busy:
            self.cancelled.append(self.played[-1])
            self.may_finish.set()

    def escape(self):
        self._note_cancelled()
        if self.scheduler.running:
            self.scheduler.hand_back(self.scheduler.waiting(Source.GM))
        self.session.cancel()

    def form(self):
        self.form_is_open = not self.form_is_open
        self.scheduler.advance()

    def rule(self, approved):
        for ticket in [each for each in self.scheduler.waiting() if not each.approved][:1]:
            ticket.approved = approved
            self.scheduler.hand_back([] if approved else [ticket])
        self.scheduler.advance()

    def quit(self):
        self._note_cancelled()
        return self.session.wind_up()

    @property
    def saved(self):
        return [entry.line for entry in self.session.history.entries[1:]]


KINDS = st.sampled_from(["plain", "asks", "long", "message"])
SENDING = st.tuples(st.just("send"), st.sampled_from(SENDERS), KINDS, st.booleans())
OTHERS = st.sampled_from([("answer",), ("finish",), ("escape",), ("form",), ("rule", True), ("rule", False)])


@pytest.fixture(autouse=True)
def nothing_ends_at_once(monkeypatch):
    monkeypatch.setattr(computation, "AT_ONCE", 0)


@settings(max_examples=150)
@given(st.lists(st.one_of(SENDING, OTHERS), min_size=8, max_size=40))
def test_each_line_is_played_once_in_order_or_handed_back(steps):
    evening = Evening()
    for name, *arguments in steps:
        getattr(evening, name)(*arguments)
        if not evening.scheduler.busy:
            assert not [each for each in evening.scheduler.waiting() if each.approved and not each.held()]
    waiting, cancelled = evening.scheduler.waiting(), len(evening.cancelled)
    reported = evening.quit()

    arrival = evening.sent.index
    assert sorted(evening.played + evening.handed_back, key=arrival) == evening.sent
    assert evening.saved == [each.line for each in evening.played if each not in evening.cancelled]
    for at, ticket in enumerate(evening.played):
        if any(arrival(earlier) > arrival(ticket) for earlier in evening.played[:at]):
            assert ticket in evening.ever_held
    assert all(each in evening.played for each in waiting if each.is_message)
    lost = evening.cancelled[cancelled:] + [each for each in waiting if not each.is_message]
    assert [line.rpartition(": ")[2] for line in reported] == [each.line for each in lost]


def ticket(session, line, source=Source.GM, **more):
    return Ticket(source, line, lambda: session.submit(line, asks=True), **more)


def test_an_answer_typed_ahead_does_not_overtake_its_senders_command():
    evening = Evening()
    evening.send((Source.GM, ""), "long")
    evening.send((Source.GM, ""), "asks")
    evening.send((Source.SEAT, "Lira"), "plain")
    answer = Ticket(Source.GM, "3", evening.answer, passes_question=lambda: True)
    evening.scheduler.send(answer)
    evening.send((Source.GM, ""), "plain")
    late = Ticket(Source.GM, "3", evening.answer, passes_question=lambda: True)
    evening.scheduler.send(late)
    evening.send((Source.GM, ""), "asks")
    evening.finish()
    assert evening.saved == ["note 1", "roll k6+2", "note 3", "note 4"]
    assert evening.session.pending  # The second answer came before the command that asks now.


def test_a_line_that_only_reads_passes_the_question_and_what_waits():
    session, read = Game("basic", "add Vorok", "dice real").session, []
    Talk(session, "roll k6")
    session.scheduler.send(ticket(session, "note later"))
    reading = Ticket(Source.GM, "inventory", lambda: read.append(session.submit("inventory")))
    reading.passes_question = lambda: True
    session.scheduler.send(reading)
    assert isinstance(read[0], Answered)
    assert [each.line for each in session.scheduler.waiting()] == ["note later"]


def test_a_line_is_played_in_its_senders_language():
    session, spoken = Game("basic", "dice real").session, []
    talk = Talk(session, "roll k6")
    with language.speaking("cs"):
        session.scheduler.send(Ticket(Source.SEAT, "", lambda: spoken.append(language.current())))
    talk.answer("1")
    assert spoken == ["cs"]


def test_quitting_keeps_the_whole_turns_of_a_command_that_asks():
    game = Game("basic", "add Vorok", "add Ork x2", "fight dice 1 6", "dice party real")
    Talk(game.session, "auto enemies").answer("6 6 1")
    game.session.scheduler.send(ticket(game.session, "hurt Vorok 1"))
    assert game.session.wind_up() == ["hurt Vorok 1"]
    assert game.json["active"] == "Ork 2"


def test_undo_and_redo_step_over_a_line_between_a_player_and_the_gm():
    def messages():
        return [step.line for step in game.session.history.steps() if step.aside]

    game = Game(
        "basic", "add Vorok", "hurt Vorok 1", "confide Vorok one", "hurt Vorok 2", "whisper Vorok two"
    )
    said = messages()
    game.do("undo", "undo")
    assert (game["Vorok"]["hp"], messages(), len(said)) == (30, said, 2)
    game.do("declare Vorok three", "redo", "redo")
    assert (game["Vorok"]["hp"], messages()) == (27, [*said, "declare Vorok three"])
    assert game.reloaded().steps() == game.session.history.steps()
