"""What a player is offered: what their character can do now and at what cost, and why not the rest."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from attrs import define, evolve, field

from app.audience.own_buttons import Barred, Choice, Gifts, Group, Offers
from app.audience.own_commands import Trial, harms_a_friend, may_act, may_walk, trial, walks
from app.audience.own_costs import Cost, can_attack, cost_of
from app.commands.grammar import quoted
from app.commands.kinds import said_in_quotes
from app.commands.verb_table import verb_for
from app.subjects.alchemy.sheet import thing_notes
from app.subjects.belongings.names import alike, counted, thing_name
from app.subjects.combat.sheet import armament
from app.subjects.command_lines import line_of, names
from app.subjects.magic.sheet import spell_cost
from app.text.figures import money
from app.text.glossary import explain, name_of, row_name, signed
from app.text.language import N_, _, either
from engine.adventuring.light import Light
from engine.alchemy.using import Throw, UseItem
from engine.belongings.lots import Lot, find_gear
from engine.belongings.trading import Give
from engine.board.board import token_of
from engine.combat.attacking import MakeAttack
from engine.combat.equipping import Equip, Unequip
from engine.combat.missiles import reach
from engine.combat.numbers import numbers
from engine.combat.positions import distance_between
from engine.core.money import Coins
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import State
from engine.core.table import Command
from engine.core.things import ARMOUR_SPOTS, PURSE, Thing, kit_of
from engine.creatures import gear
from engine.creatures.supplies import Equipment, shots_left
from engine.dungeon.memory import is_mapped
from engine.house import lunge
from engine.house.ramming import Ram
from engine.magic.abilities import UseAbility
from engine.magic.casting import Cast
from engine.magic.powers import ALCHEMY, Spell
from engine.stunts.performing import Perform
from engine.tactics.checks import refusal_of
from engine.tactics.into_reach import into_reach
from engine.tactics.means import means_of
from engine.tactics.options import GAITS, conceivable, moves_allowed
from engine.turns.budget import having_paid
from engine.turns.moves import WAYS, Move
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


_FOR_NOW = (
    "range.",
    "map.",
    "magic.too_far",
    "points.",
    "sides.",
    "flight.",
    "actions.no_long",
    "actions.none_left",
)
"""The beginnings of the refusals for which a manoeuvre is shown all the same. Others never apply."""


def _verb(view: State, name: str) -> tuple[str, str]:
    """Its word and what it does, from the one table."""
    verb = verb_for(fold(name), view.book)
    assert verb
    return verb.word.said.shown.capitalize(), _(verb.summary)


def _mana(spell: Spell) -> str:
    if spell.does("charm"):
        return _("as much mana as you put in")
    return _("{n} mana").format(n=spell_cost(spell)) if spell_cost(spell) else _("no mana")


def _supply(view: State, who: int, kind: str) -> str:
    """How many of a thing the character has, and the charges and mana of each piece that has any."""
    pieces = [thing for thing in kit_of(view[who]) if thing.kind == kind]
    notes = [", ".join(notes) for thing in pieces if (notes := thing_notes(view, thing))]
    return " · ".join(notes) or (f"×{sum(thing.count for thing in pieces)}" if pieces else "")


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


@define
class _Menu:
    view: State
    who: int
    groups: dict[tuple[str, str], Group] = field(factory=dict)

    def group(self, kind: str, title: str, hint: str = "", text: str = "") -> Group:
        return self.groups.setdefault((kind, title), Group(kind, title, hint, text))

    def cost(self, tried: Trial) -> Cost:
        return cost_of(self.view, self.view[self.who], tried.state[self.who])

    def aimed(
        self, group: Group, targets: tuple[int, ...], command: Command, tried: Trial | Refusal, hint: str = ""
    ) -> None:
        """A target is offered once, in the first way that reaches it."""
        view, other = self.view, next((who for who in targets if who != self.who), 0)
        text = view[other].label if other else _("Myself") if targets else _("Do it")
        if any(choice.text == text for choice in group.possible):
            return
        group.barred = [each for each in group.barred if each.text != text]
        if isinstance(tried, Refusal):
            group.barred.append(Barred(text if targets else "", explain(view, tried)))
            return
        distance = distance_between(view, self.who, other) if other else None
        far = _("{n} fm").format(n=distance) if distance and distance > 1 else ""
        doubt = "" if tried.is_sure else _("if it is of the right kind")
        choice = Choice(text, line_of(view, command), _joined(far, hint, doubt), self.cost(tried))
        if targets and not other:
            group.own = choice
        else:
            group.choices.append(choice)

    def attack(self, attack: MakeAttack, tried: Trial | Refusal, hint: str = "") -> Group | None:
        view, actor, manner = self.view, self.view[self.who], attack.manner
        weapon = gear.own_weapon(view, actor, manner.weapon) if manner.weapon else gear.in_hand(view, actor)
        weapon = weapon or view.book[gear.WEAPONS][manner.weapon]
        figures, piece = numbers(view, actor, weapon), gear.wielded(actor, weapon.name)
        name = thing_name(view.book, piece) if piece else name_of(view.book, weapon.name)
        title = _("{weapon}, thrown").format(weapon=name) if manner.throw else name
        distance = distance_between(view, self.who, attack.targets[0]) or 0
        is_too_far = weapon.length and not manner.throw and not hint and distance > reach(view, weapon)[1]
        if is_too_far and isinstance(tried, Trial):
            return None  # The rules take it for a throw, which is offered as one.
        left = shots_left(view.book, actor, weapon.name)
        about = _joined(f"{figures.attack} / {signed(figures.damage)}", "" if left is None else f"×{left}")
        group = self.group("attack", title, "" if manner.throw else about)
        self.aimed(group, attack.targets, attack, tried, hint)
        return group

    def add(self, command: Command) -> None:
        view, who = self.view, self.who
        if isinstance(command, MakeAttack) and command.manner.gait:
            return
        tried = trial(view, command)
        if isinstance(tried, Refusal) and tried.code == "rules.off":
            return
        match command:
            case MakeAttack():
                self.attack(command, tried)
            case Cast(spell=spell, aim=aim, source=source) if spell:
                title = _joined(row_name(spell), row_name(source) if source else "")
                about = _joined(_mana(spell), _supply(view, who, source.name) if source else "")
                group = self.group("cast", title, about, either(spell.text, spell.text_cs))
                group.takes_mana = bool(spell.buys or spell.does("charm"))
                targets = aim.targets or ((who,) if spell.targets else ())
                self.aimed(group, targets, command, tried, _mana(spell))
            case UseItem(item=row, aim=aim) | UseAbility(ability=row, aim=aim) | Throw(weapon=row, aim=aim):
                text = either(getattr(row, "text", ""), getattr(row, "text_cs", ""))
                group = self.group("use", row_name(row), _supply(view, who, row.name), text)
                self.aimed(
                    group, aim.targets or ((who,) if getattr(row, "targets", 0) else ()), command, tried
                )
            case Perform(stunt=stunt, aim=aim) if isinstance(tried, Trial) or not stunt.escapes:
                title, text = _verb(view, stunt.name)
                self.aimed(self.group("stunt", title, text=text), aim.targets, command, tried)
            case Equip(item=item) if isinstance(tried, Trial):
                piece = gear.wielded(view[who], item.name)
                name = thing_name(view.book, piece) if piece else row_name(item)
                self.gear(name, line_of(view, command), _("take up"), tried)
            case _ if isinstance(tried, Trial) or isinstance(command, Ram) or tried.code.startswith(_FOR_NOW):
                self._manoeuvre(command, tried)

    def _manoeuvre(self, command: Command, tried: Trial | Refusal) -> None:
        line = line_of(self.view, command)
        word, summary = _verb(self.view, line.split()[0])
        group = self.group("move" if isinstance(command, Move) else "other", word, text=summary)
        if not isinstance(command, lunge.Declare):
            self.aimed(group, tuple(filter(None, [getattr(command, "target", 0)])), command, tried)
        elif isinstance(tried, Trial):
            group.choices.append(Choice(str(abs(command.points)), line, cost=self.cost(tried)))

    def move(self, move: Move) -> None:
        if not move.to:
            self.add(move)
            return
        group = self.group("move", name_of(self.view.book, move.way))
        if not group.line:
            actor = self.view[self.who]
            group.line = line_of(self.view, Move((self.who,), move.way))
            group.text = _verb(self.view, group.line.split()[0])[1]
            group.cost = cost_of(self.view, actor, having_paid(actor, self.view.book[WAYS][move.way].act))
        group.hexes.append(move.to)

    def gear(self, name: str, line: str, hint: str, tried: Trial) -> None:
        self.group("use", _("Equipment")).choices.append(Choice(name, line, hint, self.cost(tried)))

    def approach(self) -> list[Choice]:
        """Add the blows that need a move first, which the one tap makes too, and return them."""
        found: dict[int, Choice] = {}
        for attack, commands in _approaches(self.view, self.who):
            tried, (foe,) = trial(self.view, *commands), attack.targets
            if isinstance(tried, Trial) and (group := self.attack(attack, tried, _("with a move"))):
                title = _("Attack: {who}").format(who=self.view[foe].label)
                hint = _joined(group.title, _("with a move"))
                found.setdefault(foe, Choice(title, line_of(self.view, attack), hint, self.cost(tried)))
        return list(found.values())


def _approaches(view: State, who: int) -> Iterator[tuple[MakeAttack, list[Command]]]:
    """Yield each blow that is out of reach, with the moves and the blow that it comes to."""
    foes = sorted(view.foes_of(view[who]), key=lambda foe: distance_between(view, who, foe.id) or 0)
    for means in means_of(view, view[who]) if view.fight and token_of(view, who) else ():
        for foe in foes[:_NEAREST_APPROACHED] if means.kind == "blow" else ():
            attack = means.command(who, (foe.id,))
            assert isinstance(attack, MakeAttack)
            if commands := into_reach(view, attack):
                yield attack, commands
            elif (distance_between(view, who, foe.id) or 0) > means.span[1]:
                # A weapon that can be thrown is never out of reach, so its blow has to name a gait.
                charges = (evolve(attack, manner=evolve(attack.manner, gait=gait)) for gait in GAITS)
                yield from islice(((c, [c]) for c in charges if not refusal_of(view, c)), 1)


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
    if not things or creature.status != "up":
        return None
    if isinstance(tried := trial(view, Give((PURSE,), least, who)), Refusal):
        return None
    friends = (c for c in view.creatures.values() if c.side == "party" and c.present and c.id != who)
    takers = [*(Choice(c.label, quoted(c.label)) for c in friends), Choice(_("The common purse"), "purse")]
    return Gifts(names(view, [who]), takers, things, cost_of(view, creature, tried.state[who]))


def _is_hostile(command: Command) -> bool:
    spell = command.spell if isinstance(command, Cast) else None
    return bool(spell and (spell.harms or spell.per_viability or spell.does("charm")))


def _precedence(view: State, who: int, command: Command) -> bool:
    """A spell that harms or hinders has the foes first, and any other the friends."""
    if not isinstance(command, Cast) or not command.aim.targets:
        return False
    return _is_hostile(command) != view[command.aim.targets[0]].opposes(view[who])


def _is_offered(view: State, who: int, command: Command) -> bool:
    if isinstance(command, NextTurn) or (walks(command) and not may_walk(view)):
        return False
    if isinstance(command, Move) and not (view.fight or command.to):
        return False
    if isinstance(command, Cast) and _is_hostile(command) and command.aim.targets == (who,):
        return False
    return not harms_a_friend(view, command)


def _finish(view: State, who: int, group: Group, approaches: list[Choice]) -> None:
    if group.hexes and (token := token_of(view, who)):
        group.hint = _("up to {n} fm").format(n=max(map(token.at.distance, group.hexes)))
        group.start = token.at if is_mapped(view) else None
        group.with_attack = approaches if group.cost.forfeits_attack else []
    elif len({choice.cost for choice in group.possible}) == 1:
        group.cost = group.possible[0].cost
    whom: dict[str, list[str]] = {}
    for each in group.barred:
        whom.setdefault(each.reason, []).append(each.text)
    group.barred = [Barred(", ".join(filter(None, texts)), reason) for reason, texts in whom.items()]


def offers_for(view: State, who: int) -> Offers:
    """`view` is the party's."""
    if not may_act(view, who):
        return Offers([], None, False)
    menu, actor = _Menu(view, who), view[who]
    for command in sorted(conceivable(view, actor), key=partial(_precedence, view, who)):
        if _is_offered(view, who, command):
            menu.add(command)
    for move in moves_allowed(view, actor):
        if _is_offered(view, who, move):
            menu.move(move)
    approaches = menu.approach()
    for command, template, thing, hint in _gear(view, who):
        if isinstance(tried := trial(view, command), Trial):
            line = template.format(names(view, [who]), said_in_quotes(thing.name or thing.kind).english)
            menu.gear(thing_name(view.book, thing), line, hint, tried)
    groups = [group for group in menu.groups.values() if group.possible or group.hexes or group.barred]
    for group in groups:
        _finish(view, who, group, approaches)
    in_hand = armament(view, actor)[0][1]
    groups.sort(key=lambda g: (list(KINDS).index(g.kind), not (g.possible or g.hexes), g.title != in_hand))
    return Offers(groups, _gifts(view, who), bool(view.fight), can_attack(view, actor))
