"""Closing a fight in one step: its end, the loot, the experience, and clearing the table."""

from collections.abc import Iterator

from attrs import frozen

from app.commands.requests import Plays, Script
from app.subjects.belongings.names import goods
from app.subjects.command_lines import for_each, names
from app.text.glossary import label
from app.text.language import _, ngettext
from engine.belongings.loot import LootTaken, is_waiting
from engine.characters.experience import XpGained, xp_to_share
from engine.core.effects import usual
from engine.core.events import Event
from engine.core.history import History
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.sheets import Monster
from engine.core.state import Creature, Does, State
from engine.core.things import GROUND, ThingMoved
from engine.creatures.load import capacity, carried
from engine.creatures.roster import Remembered, Removed, sharers
from engine.house.bleeding import Bleeding
from engine.tactics.styles import style_of
from engine.turns.moves import could_stand
from engine.turns.prisoners import is_prisoner
from engine.turns.rounds import FightEnded


def _carrier(state: State) -> int:
    """Of the characters on their feet, the one with the most to spare."""
    able = [c for c in sharers(state) if c.fighting]
    return max(able, key=lambda c: capacity(state, c) - carried(state, c)).id if able else 0


def _foes(state: State) -> list[Creature]:
    return [c for c in state.creatures.values() if c.side == "enemy" and isinstance(c.sheet, Monster)]


def _at_mercy(state: State) -> list[Creature]:
    """The foes who are down when the party has won, and are no captives yet."""
    foes = [foe for foe in _foes(state) if not foe.hidden]
    if any(foe.fighting for foe in foes) or not any(c.fighting for c in sharers(state)):
        return []
    return [foe for foe in foes if foe.status == "out" and foe.present and not foe.under(Does.BEATEN)]


def _dealing_with(state: State, down: list[Creature]) -> list[str]:
    """So that none comes round to fight, beasts are left lying, and the others give up."""
    beasts = (foe for foe in down if style_of(state, foe) in ("beast", "mindless"))
    if left := [foe.id for foe in beasts if not foe.part(Remembered).wanted]:
        return for_each(state, "remove {}", left)
    return for_each(state, f"set {{}} {usual(state, Does.BEATEN).name}", [foe.id for foe in down])


@frozen
class Finish(Plays):
    """It plays `set`, `end`, `stand`, `loot`, `share`, `side` and `remove`, as far as each is needed."""

    carrier: int = 0

    def script(self, history: History) -> Script:
        if not self._next_lines(history.state):
            raise Refusal("tactics.nothing_to_finish")
        return Script(more=self._next_lines)

    def _next_lines(self, state: State) -> list[str]:
        if down := _at_mercy(state):
            return _dealing_with(state, down)
        if state.fight:
            return ["end"]
        if prone := could_stand(state, (c.id for c in sharers(state))):
            return for_each(state, "stand {}", prone)
        heads, carrier = len(sharers(state)), self.carrier or _carrier(state)
        if is_waiting(state) and carrier and heads:
            return [f"loot {names(state, [carrier])}"]
        if heads and xp_to_share(state) >= heads:
            return ["share"]
        if prisoners := [c.id for c in state.creatures.values() if c.side == "enemy" and is_prisoner(c)]:
            return for_each(state, "side {} neutral", prisoners)
        gone = [foe.id for foe in _foes(state) if foe.status == "dead" or foe.under(Does.GONE)]
        return for_each(state, "remove {}", gone)


def _facts(before: State, events: list[Event], after: State) -> Iterator[str]:
    if any(isinstance(event, FightEnded) for event in events):
        yield _("the fight ends")
    if gains := [event.amount for event in events if isinstance(event, XpGained) and event.shared]:
        yield _("{n} xp each").format(n=gains[0])
    taken = [event for event in events if isinstance(event, LootTaken)]
    if coins := sum(event.coins for event in taken):
        yield _("{coins} to split").format(coins=Coins(coins))
    if things := [e.thing for e in events if isinstance(e, ThingMoved) and e.by == GROUND and e.who]:
        yield goods(after.book, things)
    if gone := sum(isinstance(event, Removed) for event in events):
        yield ngettext("{n} foe cleared away", "{n} foes cleared away", gone).format(n=gone)


def preview(before: State, events: list[Event], after: State) -> tuple[str, str]:
    """What it would come to, and what the GM should know first."""
    left = [c.id for c in before.creatures.values() if c.side == "enemy" and c.fighting]
    bleeding = [c.id for c in after.creatures.values() if c.side == "party" and c.part(Bleeding)]
    warnings = [
        template.format(names=", ".join(label(before, who) for who in whos))
        for template, whos in (
            (_("Still fighting: {names}."), left),
            (_("Still bleeding: {names}."), bleeding),
        )
        if whos
    ]
    return " · ".join(_facts(before, events, after)), " ".join(warnings)
