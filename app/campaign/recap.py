"""An evening in about ten lines. The players' is made only of what they were shown."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from app.audience.view import PlayersView, players_view
from app.log.sight import numbers_shown
from app.session.opening import read_quietly
from app.session.session import Session
from app.subjects.belongings.names import goods
from app.subjects.campaign.lists import note_line, open_threads
from app.summaries.as_seen import Seen, kinds_of
from app.summaries.chapters import encounters, lines_of
from app.summaries.summary import rounds_played
from app.text.glossary import clock, explain
from app.text.language import _, ngettext
from app.text.lines import Line, Span, heading, spans, text_line
from app.views.key import in_language, level_title, room_title
from engine.belongings.coins import CoinsChanged, PurseChanged
from engine.campaign.notes import Notes
from engine.campaign.record import Recorded
from engine.characters.advancing import Levelled
from engine.core.events import Event
from engine.core.history import History, Step
from engine.core.refusal import Refusal
from engine.core.spelling import printable
from engine.core.things import PURSE, Thing, ThingMoved
from engine.creatures.supplies import EQUIPMENT
from engine.dungeon.entering import LevelEntered
from engine.dungeon.memory import RoomChanged, layout_if_any
from engine.dungeon.narrating import ReadAloud
from engine.secrecy.deaths import as_players_recall
from engine.secrecy.secrets import Announced, Veiled
from engine.secrecy.things import as_it_appears
from engine.upgrades.things import CountChanged
from saves.chain import earlier

_MOST_FIGHTS, _MOST_SCENES, _MOST_THINGS, _MOST_NOTES, _MOST_ROOMS = 3, 3, 8, 12, 20


class Recap(NamedTuple):
    title: str
    public: list[Line]
    secret: list[Line]
    """The GM's own, whole."""
    notice: str = ""


def _fact(name: str, text: str) -> Iterator[Line]:
    if text:
        yield Line(spans("{name}: {text}", name=Span(name, "strong"), text=text))


def _some(texts: Iterable[str], most: int, between: str = ", ") -> str:
    unlike = list(dict.fromkeys(texts))
    return between.join(unlike[:most] + ["…"] * (len(unlike) > most))


def _counted(labels: Iterable[str]) -> str:
    kinds = Counter(kinds_of(dict.fromkeys(labels)))
    return _some((f"{kind} ×{n}" if n > 1 else kind for kind, n in kinds.items()), 5)


def _fight(seen: Seen) -> tuple[str, int]:
    """Say who fought the party, for how long and how many of them were beaten; and count them."""
    fallen = len({fall.who for fall in seen.figures.falls} & seen.foes.keys())
    facts = [rounds_played(seen.rounds)]
    facts += [_("{n} beaten").format(n=fallen)] if fallen else []
    return f"{_counted(seen.foes.values())} ({', '.join(facts)})", len(seen.foes)


def _fights(steps: Sequence[Step]) -> Iterator[Line]:
    fought = (Seen(chapter.steps[0].before, chapter.steps) for chapter in encounters(steps))
    fights = [_fight(seen) for seen in fought if seen.foes]
    largest = sorted(fights, key=lambda fight: -fight[1])[:_MOST_FIGHTS]
    for fight in fights:
        if fight in largest:
            largest.remove(fight)
            yield from _fact(_("Fight"), fight[0])
    if (more := len(fights) - _MOST_FIGHTS) > 0:
        yield text_line(ngettext("and {n} smaller fight", "and {n} smaller fights", more).format(n=more))


def _shown(steps: Sequence[Step]) -> Iterator[tuple[Step, Event]]:
    for step in lines_of(steps):
        if not any(isinstance(event, Veiled) for event in step.events):
            yield from ((step, event) for event in step.events)


def _is_of_the_party(step: Step, who: int) -> bool:
    return who == PURSE or (numbers_shown(step.after, who) and step.after[who].side == "party")


def _gains(history: History, steps: Sequence[Step]) -> str:
    """All told, so that what was only handed round, or won and spent, is left out."""
    book, coins, gained = history.state.book, 0, Counter[tuple[str, str, str, int | None]]()
    for step, event in _shown(steps):
        if isinstance(event, PurseChanged) or (
            isinstance(event, CoinsChanged) and _is_of_the_party(step, event.who)
        ):
            coins += event.change
        elif isinstance(event, CountChanged) and event.on != "ammo" and not event.eaten:
            gained[event.item, "", "", None] += event.change if _is_of_the_party(step, event.who) else 0
        elif isinstance(event, ThingMoved) and event.reason not in ("eaten", "shot"):
            thing = as_it_appears(book, event.thing)
            change = _is_of_the_party(step, event.who) - _is_of_the_party(step, event.by)
            gained[thing.kind, thing.name, thing.guise, thing.worth] += change * thing.count
    skins = {
        kind for row in book[EQUIPMENT].values() if row.feeds == "water" for kind in (row.name, row.leaves)
    }
    things = [
        Thing(kind=kind, name=name, guise=guise, worth=worth, count=count)
        for (kind, name, guise, worth), count in (+gained).items()
        if kind not in skins  # Filling one or emptying it makes another thing of it.
    ]
    return goods(book, things[:_MOST_THINGS], max(0, coins)) + (", …" if len(things) > _MOST_THINGS else "")


def _scenes(steps: Sequence[Step]) -> Iterator[str]:
    """The opening words of what was said or read to them."""
    for _step, event in _shown(steps):
        if isinstance(event, Announced | ReadAloud):
            text = in_language(event.text, event.text_cs if isinstance(event, ReadAloud) else "")
            opening = shorten(re.split(r"(?<=[.!?])\s", text)[0], 60, placeholder="…")
            yield _("“{text}”").format(text=opening)


def _places(steps: Sequence[Step]) -> str:
    """They know no room by its name. Of many scenes, they get the first, one from the middle and the last."""
    scenes = list(dict.fromkeys(_scenes(steps)))
    picked = scenes if len(scenes) <= _MOST_SCENES else [scenes[0], scenes[len(scenes) // 2], scenes[-1]]
    return " ".join(picked)


def _rooms(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        if not (layout := layout_if_any(step.after)):
            continue
        for event in step.events:
            if isinstance(event, LevelEntered):
                yield level_title(step.after, layout)
            elif isinstance(event, RoomChanged) and event.room in layout.rooms:
                yield room_title(layout.rooms[event.room])


def _dead(first: PlayersView, views: Sequence[PlayersView]) -> Iterator[str]:
    before = {figure.name for figure in first.party if figure.status == "dead"}
    last = {figure.name: figure.status for view in views for figure in view.party}
    return (name for name, status in last.items() if status == "dead" and name not in before)


def players_story(history: History) -> list[Line]:
    steps = as_players_recall(history.steps())
    first, views = players_view(history.moments[0].state), [players_view(step.after) for step in steps]
    levels = {
        step.after[event.who].label: event.level
        for step, event in _shown(steps)
        if isinstance(event, Levelled) and _is_of_the_party(step, event.who)
    }
    met = (f.name for view in views for f in view.others if f.side == "neutral" and f.status != "dead")
    points = (event.text for _step, event in _shown(steps) if isinstance(event, Recorded))
    return [
        text_line(f"{clock(first.clock)} – {clock((views or [first])[-1].clock)}", "dim"),
        *_fact(_("Places"), _places(steps)),
        *_fights(steps),
        *_fact(_("Met"), _counted(met)),
        *_fact(_("Died"), ", ".join(_dead(first, views))),
        *_fact(_("Gained"), _gains(history, steps)),
        *_fact(_("New levels"), ", ".join(f"{name} {level}" for name, level in levels.items())),
        *_fact(_("The party's record"), _some(points, _MOST_SCENES, " · ")),
    ]


def behind_the_screen(history: History) -> list[Line]:
    others = [c for step in history.steps() for c in step.after.creatures.values() if c.side != "party"]
    seen = {c.id for c in others if not c.hidden}
    unseen = {c.id: c.label for c in others if c.id not in seen}.values()
    known = len(history.moments[0].state.part(Notes).notes)
    notes = [note for note in history.state.part(Notes).notes[known:] if not note.open and not note.struck]
    more = [text_line(_("“notes” lists them all."), "dim")] * (len(notes) > _MOST_NOTES)
    return [
        *_fact(_("Rooms"), _some(_rooms(history.steps()), _MOST_ROOMS)),
        *_fact(_("Stayed hidden"), _some(unseen, _MOST_THINGS)),
        *([heading(_("Notes")), *map(note_line, notes[-_MOST_NOTES:]), *more] if notes else []),
    ]


def recap_of(session: Session) -> Recap:
    """Of the evening before. With none, of this one so far."""
    threads = open_threads(session.state.part(Notes).notes)
    try:
        before = earlier(session.evening)
        history = read_quietly(before.path)[1] if before else session.history
    except Refusal as refusal:
        return Recap(_("Last time"), [], threads, printable(explain(session.state, refusal)))
    public = players_story(history)
    notice = "" if before else _("This evening follows no other, so this is how it has gone so far.")
    return Recap(
        _("Last time") if before else _("So far"),
        public,
        [*public, *behind_the_screen(history), *threads],
        notice,
    )
