"""The players' summary. It is counted as the GM's is, from only as much of each event as they could see."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence

from attrs import evolve

from app.log.sight import by_name, in_sight, numbers_shown, wounds_in_words
from app.summaries.chapters import Chapter, chapter_title, lines_of
from app.summaries.counting import Fall, Figures, Record
from app.summaries.report import Gauge, Summary, chart_of
from app.summaries.summary import carried_on, deeds_table, encounters_played, rounds_played
from app.text.glossary import term
from app.text.language import _
from app.text.lines import Line, Span, spans
from engine.combat.blow import Attacked, Struck
from engine.core.events import Event
from engine.core.history import Step
from engine.core.state import Creature, State
from engine.creatures.health import Healed, Hurt, StatusChanged
from engine.house.bleeding import BleedingChanged
from engine.secrecy.deaths import DeathHeld, as_narrow_escapes, with_deaths_held
from engine.secrecy.secrets import WOUNDS, Veiled, is_secret, wound_level

_Counted = Attacked | Struck | BleedingChanged | Hurt | Healed | StatusChanged


def _in_view(state: State) -> list[Creature]:
    """The party, and then the others by name: the order of joining would tell who had lurked the longest."""
    seen = [c for c in with_deaths_held(state).creatures.values() if not c.hidden]
    others = (c for c in seen if c.side != "party" and not c.away)
    return [*(c for c in seen if c.side == "party"), *sorted(others, key=by_name)]


def _name(creature: Creature) -> Span:
    return Span(creature.label, creature.side)


class Seen:
    """What the players could count in a stretch of the session. The steps are as they recall them."""

    def __init__(self, start: State, steps: Sequence[Step]) -> None:
        self.figures = Figures()
        self.cast: dict[int, Creature] = {}
        """Everybody whom they saw on the scene, as last seen."""
        self.foes: dict[int, str] = {}
        self.states = [start]
        """Before the first line, and after each."""
        self._closed: set[int] = set()
        """Those who were hurt while their numbers were closed, and whose totals the players cannot know."""
        self._look_round(start)
        for line in lines_of(steps):
            self._count(line)
            self.states.append(line.after)
            self._look_round(line.after)
            self.foes |= {c.id: c.label for c in _in_view(line.after) if c.side == "enemy" and c.present}

    @property
    def rounds(self) -> int:
        return max((state.round for state in self.states), default=0)

    def _look_round(self, state: State) -> None:
        self.cast |= {c.id: c for c in _in_view(state) if c.present or c.id in self.cast}

    def _count(self, line: Step) -> None:
        state, secret = with_deaths_held(line.before), Veiled() in line.events
        self.figures.begin_line()
        for event in as_narrow_escapes(state, line.events):
            after = event.apply(state)
            if isinstance(event, Attacked):
                self.figures.begin_line()
            elif isinstance(event, DeathHeld) and not event.held and not line.after[event.who].hp:
                event = StatusChanged(event.who, "dead")
            if seen := self._as_seen(event, state, secret):
                self.figures.note(seen, state, 0)
                for who in filter(None, (seen.who, getattr(seen, "by", 0))):
                    self.cast.setdefault(who, state[who])
            state = after

    def _as_seen(self, event: Event, state: State, secret: bool) -> _Counted | None:
        """Of a secret line they see only the change in hp, and who falls."""

        def culprit(who: int) -> int:
            return who if in_sight(state, who) and not secret else 0

        match event:
            case Attacked() | Struck() if culprit(event.who) and culprit(event.target):
                return event
            case BleedingChanged() if culprit(event.who):
                return evolve(event, by=culprit(event.by))
            case Hurt() if in_sight(state, event.who):
                if event.amount and not numbers_shown(state, event.who):
                    self._closed.add(event.who)
                most = state[event.who].hp if secret and not event.shadow else event.amount
                if secret or is_secret(state, event.who, event.cause):
                    return evolve(event, amount=min(event.amount, most), by=0, cause="")
                return evolve(event, by=culprit(event.by))
            case Healed() if in_sight(state, event.who):
                if not numbers_shown(state, event.who):
                    self._closed.add(event.who)
                return event
            case StatusChanged() if in_sight(state, event.who) and event.status != state[event.who].status:
                hurt = self.figures.last_hurt
                unexplained = hurt is not None and hurt.who == event.who and not hurt.cause
                return evolve(event, by=0 if unexplained else culprit(event.by))
        return None

    def records(self) -> list[tuple[Span, Record]]:
        """Damage dealt and criticals are left out: most of them are in a closed creature's numbers."""
        rows = []
        for creature in sorted(self.cast.values(), key=lambda c: c.side != "party"):
            whole = self.figures.records[creature.id]
            record = Record(attacks=whole.attacks, hits=whole.hits, felled=whole.felled)
            if creature.id not in self._closed:
                record.taken, record.shadow_taken = whole.taken, whole.shadow_taken
                record.healed = whole.healed
            rows += [(_name(creature), record)] if record != Record() else []
        return rows

    def gauges(self, state: State) -> Iterator[tuple[Hashable, Gauge]]:
        """Where the numbers are closed, the chart has as many heights as there are words for wounds."""
        looks = sorted(state.book[WOUNDS].values(), key=lambda row: row.up_to)
        for c in (c for c in _in_view(state) if c.id in self.cast):
            if numbers_shown(state, c.id):
                yield c.id, Gauge(_name(c), c.hp / c.max_hp, str(c.hp))
            else:
                height = {"dead": 0, "out": 0.5}.get(c.status, looks.index(wound_level(state, c)) + 1)
                yield c.id, Gauge(_name(c), height / len(looks), wounds_in_words(state, c).text)


def kinds_of(labels: Iterable[str]) -> list[str]:
    """`Ork 2` is an `Ork`."""
    return [re.sub(r" \d+$", "", label) for label in labels]


def _fall(fall: Fall, seen: Seen) -> Line:
    by = (_name(seen.cast[fall.by]), Span(" → ")) if fall.by in seen.cast and fall.by != fall.who else ()
    return Line(
        spans(
            "{by}{who}: {status}{when}",
            by=by,
            who=_name(seen.cast[fall.who]),
            status=term(seen.states[-1].book, "dead") if fall.status == "dead" else _("out of the fight"),
            when=Span(f" ({_('round')} {fall.round})" if fall.round else "", "dim"),
        )
    )


def _summary(title: str, facts: str, seen: Seen, periods: Sequence[str], axis: str) -> Summary:
    chart = chart_of((p, dict(seen.gauges(state))) for p, state in zip(periods, seen.states, strict=True))
    records = seen.records()
    if any(record.shadow_taken for _name, record in records):
        facts += f" · {_('shadow damage in brackets')}"
    falls = [_fall(fall, seen) for fall in seen.figures.falls]
    return Summary(title, facts, deeds_table(records), falls, chart, axis)


def players_encounter_summary(chapter: Chapter) -> Summary:
    seen = Seen(chapter.steps[0].before, chapter.steps)
    title = chapter_title(chapter.encounter, kinds_of(seen.foes.values()))
    periods = carried_on([state.round for state in seen.states])
    return _summary(title, rounds_played(seen.rounds), seen, periods, _("round"))


def players_session_summary(start: State, chapters: Sequence[Chapter]) -> Summary:
    seen = Seen(start, [step for chapter in chapters for step in chapter.steps])
    rounds = [max(step.after.round for step in c.steps) for c in chapters if c.encounter]
    facts = f"{encounters_played(len(rounds))} · {rounds_played(sum(rounds))}"
    periods = [str(c.encounter) if line.after.fight else "" for c in chapters for line in lines_of(c.steps)]
    return _summary(_("The whole session"), facts, seen, ["", *periods], _("encounter"))
