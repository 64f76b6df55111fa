"""What a player is offered: all that the rules and the allow-list let their character do now, in groups."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from attrs import define, field

from app.audience.own_commands import harms, harms_a_friend, loses_a_thing, may_act, may_walk, walks
from app.commands.grammar import quoted
from app.commands.kinds import said_in_quotes
from app.commands.verb_table import verb_for
from app.subjects.belongings.log import counted
from app.subjects.magic.sheet import spell_cost
from app.subjects.tactics.lines import line_of, names
from app.text.figures import money
from app.text.glossary import name_of, row_name, signed
from app.text.language import N_, _, either
from engine.adventuring.light import Light
from engine.alchemy.using import Throw, UseItem
from engine.belongings.equipment import Lot, find_gear, held_equipment, in_use, packed
from engine.belongings.inventory import owned
from engine.belongings.trading import Give
from engine.belongings.transfers import PURSE
from engine.board.board import token_of
from engine.board.hexes import Hex
from engine.combat.attacking import MakeAttack
from engine.combat.equipping import Equip, Unequip
from engine.combat.missiles import reach
from engine.combat.numbers import numbers
from engine.combat.positions import distance_between
from engine.core.money import Coins
from engine.core.state import State
from engine.core.table import Command
from engine.creatures import gear
from engine.dungeon.memory import is_mapped
from engine.house import lunge
from engine.magic import held_items
from engine.magic.abilities import UseAbility
from engine.magic.casting import Cast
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


def _verb(name: str) -> tuple[str, str]:
    """Its word and what it does, from the one table."""
    verb = verb_for(name)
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
        figures, name = numbers(view, actor, weapon), name_of(view.book, weapon.name)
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
                    group.text = _verb(group.line.split()[0])[1]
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
            case Equip(item=item):
                self.gear(row_name(item), line_of(view, command), _("take up"))
            case _:
                self._manoeuvre(command)

    def _manoeuvre(self, command: Command) -> None:
        line = line_of(self.view, command)
        word, summary = _verb(line.split()[0])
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


def _gear(view: State, who: int) -> Iterator[tuple[Command, str, str, str]]:
    """Each with its verb and the rest of its line, its thing's name and a hint."""
    creature, book = view[who], view.book
    for name in packed(creature.sheet):
        if isinstance(row := find_gear(book, name), gear.Armour | gear.Shield):
            yield Equip(who, row), "equip {} {}", name, _("put on")
    for name in in_use(creature.sheet):
        if row := find_gear(book, name):
            yield Unequip(who, row, stow=True), "unequip {} {} stow", name, _("take off")
    for item in held_items.held(view, creature):
        if item.kind in ("ring", "worn"):
            yield UseItem(who, item), "use {} {}", item.name, _("put on")
            yield UseItem(who, item, off=True), "use {} {} off", item.name, _("take off")
    for thing, _count in held_equipment(view, creature):
        if thing.light:
            yield Light(who, thing), "light {} {}", thing.name, _("light it")


def _gifts(view: State, who: int) -> Gifts | None:
    creature = view[who]
    has, coins = owned(view, creature), creature.sheet.coins
    things = [Choice(counted(view.book, name, n), said_in_quotes(name).english) for name, n in has.items()]
    if coins:
        things += [Choice(f"{coin} ({money(coins)})", coin) for coin in ("zl", "st", "md")]
    least = (Coins(1),) if coins else tuple(Lot(name, 1) for name in has)[:1]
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
    return not harms_a_friend(view, command) and not loses_a_thing(view, command)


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
    for command, template, name, hint in _gear(view, who):
        if not refusal_of(view, command) and not loses_a_thing(view, command):
            line = template.format(names(view, [who]), said_in_quotes(name).english)
            menu.gear(name_of(view.book, name), line, hint)
    groups = [group for group in menu.groups.values() if group.choices or group.hexes]
    for group in groups:
        if group.hexes and (token := token_of(view, who)):
            group.hint = _("up to {n} fm").format(n=max(map(token.at.distance, group.hexes)))
            group.start = token.at if is_mapped(view) else None
    in_hand = name_of(view.book, gear.in_hand(view, view[who]).name)
    groups.sort(key=lambda group: (list(KINDS).index(group.kind), group.title != in_hand))
    return Offers(groups, _gifts(view, who), bool(view.fight))
