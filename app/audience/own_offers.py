"""What a player is offered: all that the rules and the allow-list let their character do now, in groups."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from attrs import define, evolve, field

from app.audience.own_commands import harms, harms_a_friend, may_act, may_walk, walks
from app.commands.grammar import quoted
from app.commands.kinds import said_in_quotes
from app.commands.verb_table import verb_for
from app.subjects.belongings.names import alike, counted, thing_name
from app.subjects.combat.sheet import armament
from app.subjects.command_lines import line_of, names
from app.subjects.magic.sheet import spell_cost
from app.text.figures import money
from app.text.glossary import name_of, row_name, signed
from app.text.language import N_, _, either
from engine.adventuring.light import Light
from engine.alchemy.using import Throw, UseItem
from engine.belongings.lots import Lot, find_gear
from engine.belongings.trading import Give
from engine.board.board import token_of
from engine.board.hexes import Hex
from engine.combat.attacking import MakeAttack
from engine.combat.equipping import Equip, Unequip
from engine.combat.missiles import reach
from engine.combat.numbers import numbers
from engine.combat.positions import distance_between
from engine.core.money import Coins
from engine.core.spelling import fold
from engine.core.state import State
from engine.core.table import Command
from engine.core.things import ARMOUR_SPOTS, PURSE, Thing, kit_of
from engine.creatures import gear
from engine.creatures.supplies import Equipment
from engine.dungeon.memory import is_mapped
from engine.house import lunge
from engine.magic.abilities import UseAbility
from engine.magic.casting import Cast
from engine.magic.powers import ALCHEMY
from engine.stunts.performing import Perform
from engine.tactics.checks import refusal_of
from engine.tactics.into_reach import into_reach
from engine.tactics.means import means_of
from engine.tactics.options import allowed
from engine.turns.moves import Move
from engine.turns.rounds import NextTurn

KINDS = {
    "attack": N_("Attack"),
    "cast": N_("Spells"),
    "move": N_("Moving"),
    "use": N_("Things"),
    "stunt": N_("Stunts"),
    "other": N_("Other actions"),
}
_NEAREST_APPROACHED = 6
"""A way into reach is searched for to so many foes."""


class Choice(NamedTuple):
    text: str
    line: str
    hint: str = ""


@define
class Group:
    """One weapon, spell, thing or manoeuvre: the first tap opens it, and the second takes a choice."""

    kind: str
    title: str
    hint: str = ""
    text: str = ""
    choices: list[Choice] = field(factory=list)
    line: str = ""
    """For a move on a map: what the hex is added to."""
    hexes: list[Hex] = field(factory=list)
    start: Hex | None = None
    """Set in a dungeon, where hexes are told by their way from here and not by their names."""
    takes_mana: bool = False


class Gifts(NamedTuple):
    """A gift is the line `give TAKER COUNT THING from GIVER`."""

    giver: str
    takers: list[Choice]
    things: list[Choice]


class Offers(NamedTuple):
    groups: list[Group]
    gifts: Gifts | None
    ends_turn: bool


def _verb(view: State, name: str) -> tuple[str, str]:
    """Its word and what it does, from the one table."""
    verb = verb_for(fold(name), view.book)
    assert verb
    return verb.word.said.shown.capitalize(), _(verb.summary)


@define
class _Menu:
    view: State
    who: int
    groups: dict[tuple[str, str], Group] = field(factory=dict)

    def group(self, kind: str, title: str, hint: str = "", text: str = "") -> Group:
        return self.groups.setdefault((kind, title), Group(kind, title, hint, text))

    def aimed(self, group: Group, targets: tuple[int, ...], line: str, hint: str = "") -> None:
        """A target is offered once, in the first way that reaches it."""
        view, other = self.view, next((who for who in targets if who != self.who), 0)
        text = view[other].label if other else _("Myself") if targets else _("Do it")
        distance = distance_between(view, self.who, other) if other else None
        far = _("{n} fm").format(n=distance) if distance and distance > 1 else ""
        if all(choice.text != text for choice in group.choices):
            group.choices.append(Choice(text, line, " · ".join(filter(None, (far, hint)))))

    def attack(self, attack: MakeAttack, hint: str = "") -> None:
        view, actor, manner = self.view, self.view[self.who], attack.manner
        weapon = gear.own_weapon(view, actor, manner.weapon) if manner.weapon else gear.in_hand(view, actor)
        weapon = weapon or view.book[gear.WEAPONS][manner.weapon]
        figures, piece = numbers(view, actor, weapon), gear.wielded(actor, weapon.name)
        name = thing_name(view.book, piece) if piece else name_of(view.book, weapon.name)
        title = _("{weapon}, thrown").format(weapon=name) if manner.throw else name
        distance = distance_between(view, self.who, attack.targets[0]) or 0
        if weapon.length and not manner.throw and not hint and distance > reach(view, weapon)[1]:
            return  # The rules take it for a throw, which is offered as one.
        numbers_shown = "" if manner.throw else f"{figures.attack} / {signed(figures.damage)}"
        self.aimed(self.group("attack", title, numbers_shown), attack.targets, line_of(view, attack), hint)

    def add(self, command: Command) -> None:
        view, who = self.view, self.who
        match command:
            case MakeAttack(manner=manner):
                if not manner.gait:
                    self.attack(command)
            case Move(way=way, to=to) if to:
                group = self.group("move", name_of(view.book, way))
                if not group.line:
                    group.line = line_of(view, Move((who,), way))
                    group.text = _verb(view, group.line.split()[0])[1]
                group.hexes.append(to)
            case Cast(spell=spell, aim=aim) if spell:
                cost = _("{n} mana").format(n=spell_cost(spell))
                group = self.group("cast", row_name(spell), cost, either(spell.text, spell.text_cs))
                group.takes_mana = bool(spell.buys or spell.does("charm"))
                self.aimed(group, aim.targets or ((who,) if spell.targets else ()), line_of(view, command))
            case UseItem(item=row, aim=aim) | UseAbility(ability=row, aim=aim) | Throw(weapon=row, aim=aim):
                text = either(getattr(row, "text", ""), getattr(row, "text_cs", ""))
                targets = aim.targets or ((who,) if getattr(row, "targets", 0) else ())
                self.aimed(self.group("use", row_name(row), text=text), targets, line_of(view, command))
            case Perform(stunt=stunt, aim=aim):
                title, text = _verb(view, stunt.name)
                self.aimed(self.group("stunt", title, text=text), aim.targets, line_of(view, command))
            case Equip(item=item):
                piece = gear.wielded(view[who], item.name)
                self.gear(
                    thing_name(view.book, piece) if piece else row_name(item),
                    line_of(view, command),
                    _("take up"),
                )
            case _:
                self._manoeuvre(command)

    def _manoeuvre(self, command: Command) -> None:
        line = line_of(self.view, command)
        word, summary = _verb(self.view, line.split()[0])
        group = self.group("move" if isinstance(command, Move) else "other", word, text=summary)
        if isinstance(command, lunge.Declare):
            group.choices.append(Choice(str(abs(command.points)), line))
        elif not getattr(command, "gait", ""):
            self.aimed(group, tuple(filter(None, [getattr(command, "target", 0)])), line)

    def gear(self, name: str, line: str, hint: str) -> None:
        self.group("use", _("Equipment")).choices.append(Choice(name, line, hint))


def _approaches(view: State, who: int) -> Iterator[MakeAttack]:
    """Blows that need a move first, which the one tap makes too."""
    foes = sorted(view.foes_of(view[who]), key=lambda foe: distance_between(view, who, foe.id) or 0)
    for means in means_of(view, view[who]) if view.fight and token_of(view, who) else ():
        for foe in foes[:_NEAREST_APPROACHED] if means.kind == "blow" else ():
            attack = means.command(who, (foe.id,))
            if isinstance(attack, MakeAttack) and token_of(view, foe.id) and into_reach(view, attack):
                yield attack


def _gear(view: State, who: int) -> Iterator[tuple[Command, str, Thing, str]]:
    """Yield each command with the template of its line, its thing and a hint."""
    for thing in alike(kit_of(view[who]).at("pack")):
        if isinstance(row := find_gear(view.book, thing.kind), gear.Armour | gear.Shield):
            yield Equip(who, row), "equip {} {}", thing, _("put on")
        elif isinstance(row, Equipment) and row.light:
            yield Light(who, row), "light {} {}", evolve(thing, name=""), _("light it")
    for thing in kit_of(view[who]).at(*ARMOUR_SPOTS):
        if row := find_gear(view.book, thing.kind):
            yield Unequip(who, row), "unequip {} {}", thing, _("take off")
    for thing in kit_of(view[who]).at("pack", "worn"):
        item = view.book[ALCHEMY].get(thing.kind)
        if item and item.kind in ("ring", "worn"):
            off = thing.spot == "worn"
            template, hint = ("use {} {} off", _("take off")) if off else ("use {} {}", _("put on"))
            yield UseItem(who, item, off=off), template, thing, hint


def _gifts(view: State, who: int) -> Gifts | None:
    creature = view[who]
    has, coins = alike(kit_of(creature)), creature.sheet.coins
    things = [Choice(counted(view.book, t), said_in_quotes(t.name or t.kind).english) for t in has]
    if coins:
        things += [Choice(f"{coin} ({money(coins)})", coin) for coin in ("zl", "st", "md")]
    least = (Coins(1),) if coins else tuple(Lot(thing.kind, 1) for thing in has[:1])
    if not things or creature.status != "up" or refusal_of(view, Give((PURSE,), least, who)):
        return None
    friends = (c for c in view.creatures.values() if c.side == "party" and c.present and c.id != who)
    takers = [*(Choice(c.label, quoted(c.label)) for c in friends), Choice(_("The common purse"), "purse")]
    return Gifts(names(view, [who]), takers, things)


def _precedence(view: State, who: int, command: Command) -> bool:
    """A spell that harms or hinders has the foes first, and any other the friends."""
    if not isinstance(command, Cast) or not command.spell or not command.aim.targets:
        return False
    hostile = harms(command) or bool(command.spell.per_viability)
    return hostile != view[command.aim.targets[0]].opposes(view[who])


def _is_offered(view: State, command: Command) -> bool:
    if isinstance(command, NextTurn) or (walks(command) and not may_walk(view)):
        return False
    if isinstance(command, Move) and not (view.fight or command.to):
        return False
    return not harms_a_friend(view, command)


def offers_for(view: State, who: int) -> Offers:
    """`view` is the party's."""
    if not may_act(view, who):
        return Offers([], None, False)
    menu, commands = _Menu(view, who), allowed(view, who)
    for command in sorted(commands, key=partial(_precedence, view, who)):
        if _is_offered(view, command):
            menu.add(command)
    for attack in _approaches(view, who):
        menu.attack(attack, _("with a move"))
    for command, template, thing, hint in _gear(view, who):
        if not refusal_of(view, command):
            line = template.format(names(view, [who]), said_in_quotes(thing.name or thing.kind).english)
            menu.gear(thing_name(view.book, thing), line, hint)
    groups = [group for group in menu.groups.values() if group.choices or group.hexes]
    for group in groups:
        if group.hexes and (token := token_of(view, who)):
            group.hint = _("up to {n} fm").format(n=max(map(token.at.distance, group.hexes)))
            group.start = token.at if is_mapped(view) else None
    in_hand = armament(view, view[who])[0][1]
    groups.sort(key=lambda group: (list(KINDS).index(group.kind), group.title != in_hand))
    return Offers(groups, _gifts(view, who), bool(view.fight))
