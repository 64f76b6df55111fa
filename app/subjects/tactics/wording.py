"""A plan and its reason in words."""

from app.text.glossary import label, name_of, row_name
from app.text.language import N_, _
from engine.alchemy.using import Throw, UseItem
from engine.combat.attacking import MakeAttack
from engine.combat.equipping import Equip
from engine.combat.flight import Disengage, Flee
from engine.combat.manoeuvres import Feint, Sneak
from engine.combat.missiles import Reload
from engine.core.effects import usual
from engine.core.state import Does, State
from engine.core.table import Command
from engine.creatures import gear
from engine.creatures.editing import SetCondition
from engine.dungeon.doors import WorkDoor
from engine.house import lunge, shooting
from engine.house.bleeding import FirstAid
from engine.house.ramming import Ram
from engine.house.shields import Bash
from engine.magic.abilities import UseAbility, caught_by
from engine.magic.aiming import Aim
from engine.magic.casting import Cast
from engine.stunts.performing import Perform
from engine.tactics.morale import RollMorale
from engine.tactics.situation import Intent
from engine.turns.moves import Move, Stand
from engine.turns.rounds import NextTurn

REASONS: dict[str, str] = {
    "nearest": N_("nearest"),
    "weakest": N_("weakest"),
    "same foe": N_("keeps to its foe"),
    "shields": N_("shields {who}"),
    "spellcaster": N_("hunts the spellcaster"),
    "outnumbers": N_("gangs up"),
    "back": N_("gets behind"),
    "best chance": N_("best chance"),
    "several": N_("catches several foes and no friend"),
    "ordered": N_("as ordered"),
    "guards": N_("guards {who}"),
    "holds": N_("holds its ground"),
    "line": N_("holds the line"),
    "lets them come": N_("lets the foe come to it"),
    "wounded friend": N_("{who} is badly hurt"),
    "bleeding": N_("{who} is bleeding"),
    "strengthens": N_("strengthens {who}"),
    "prone": N_("is on the ground"),
    "pinned": N_("is held"),
    "unloaded": N_("the weapon is unloaded"),
    "better weapon": N_("the better weapon"),
    "poison": N_("poisons its weapon"),
    "casting": N_("is in the middle of its work"),
    "unopposed": N_("nobody is striking at it"),
    "losses": N_("heavy losses"),
    "broken": N_("its morale has broken"),
    "hurt": N_("a wounded beast"),
    "cornered": N_("cannot get away"),
    "at bay": N_("is cornered, with no way to flee"),
    "coming": N_("is on its way, not yet in sight"),
    "hidden": N_("stays hidden until it is revealed"),
    "no foe": N_("knows of no foe"),
    "cannot hurt": N_("can hurt none of its foes"),
    "nothing left": N_("can do no more this round"),
    "habit": N_("its habit: “{habit}”"),
    "losing": N_("is losing, and has a way out"),
    "escaped": N_("has got away by magic"),
    "fire": N_("stands in fire"),
    "burning": N_("is on fire"),
    "disarmed": N_("has dropped its weapon"),
    "distance": N_("keeps its distance"),
    "cover": N_("takes cover"),
    "aims": N_("has time to aim"),
}
_WAYS = {
    "step": N_("steps"),
    "walk": N_("walks"),
    "run": N_("runs"),
    "sprint": N_("sprints"),
    "crawl": N_("crawls"),
    "retreat": N_("retreats"),
    "sidestep": N_("sidesteps"),
}
_PLAIN: dict[type[Command], str] = {
    Stand: N_("stands up"),
    Reload: N_("reloads"),
    Flee: N_("flees"),
    Disengage: N_("disengages"),
    RollMorale: N_("rolls on morale"),
    NextTurn: N_("ends its turn"),
    shooting.Aim: N_("takes aim"),
}
_AT_SOMEBODY: dict[type[Command], str] = {
    Ram: N_("rams {target}"),
    Bash: N_("bashes {target}"),
    Feint: N_("feints at {target}"),
    Sneak: N_("works round {target}"),
    FirstAid: N_("gives first aid to {target}"),
}


def _move(way: str, to: object) -> str:
    verb = _(_WAYS.get(way, N_("goes")))
    return _("{moves} to {hex}").format(moves=verb, hex=to) if to else verb


def _and(deeds: list[str]) -> str:
    *first, last = deeds
    return _("{first} and {last}").format(first=", ".join(first), last=last) if first else last


def _attack(state: State, attack: MakeAttack) -> str:
    actor, named = state[attack.actors[0]], attack.manner.weapon
    weapon = gear.own_weapon(state, actor, named) if named else gear.in_hand(state, actor)
    shoots = attack.manner.throw or (weapon and not weapon.length)
    targets = ", ".join(label(state, who) for who in attack.targets)
    text = (_("shoots at {target}") if shoots else _("attacks {target}")).format(target=targets)
    return f"{text} ({row_name(weapon) if weapon else name_of(state.book, named)})" if named else text


def _aimed(state: State, text: str, aim: Aim, caught: tuple[int, ...] = ()) -> str:
    whom = ", ".join(label(state, who) for who in caught or aim.targets) or aim.at
    return _("{deed} on {target}").format(deed=text, target=whom) if whom else text


def _deeds(state: State, command: Command) -> list[str]:
    match command:
        case MakeAttack(manner=manner):
            return [*([_move(manner.gait, manner.to)] if manner.gait else []), _attack(state, command)]
        case Move(way=way, to=to):
            return [_move(way, to)]
        case Ram() | Bash() | Feint() | Sneak() | FirstAid():
            deed = _(_AT_SOMEBODY[type(command)]).format(target=label(state, command.target))
            return (
                [_move(command.gait, command.to), deed] if isinstance(command, Ram) and command.to else [deed]
            )
        case Cast(spell=None):
            return [_("goes on casting")]
        case Cast(spell=spell, aim=aim, mana=mana) if spell:
            name = row_name(spell) + (f" ({_('{n} mana').format(n=mana)})" if mana else "")
            return [_aimed(state, _("casts {spell}").format(spell=name), aim)]
        case UseAbility(actor, ability, aim):
            text = _("uses {thing}").format(thing=row_name(ability))
            return [_aimed(state, text, aim, caught_by(state, actor, ability, aim))]
        case UseItem(item=row, aim=aim) | Throw(weapon=row, aim=aim):
            return [_aimed(state, _("uses {thing}").format(thing=row_name(row)), aim)]
        case Perform(stunt=stunt, aim=aim):
            return [
                _aimed(state, _("tries “{stunt}”").format(stunt=row_name(stunt)), Aim(targets=aim.targets))
            ]
        case SetCondition(name=name):
            return [_("is gone") if name == usual(state, Does.GONE).name else _("surrenders")]
        case Flee(afoot=True):
            return [_("turns its back")]
        case WorkDoor(at=at):
            return [_("opens the door at {hex}").format(hex=at)]
        case Equip(item=item):
            return [_("readies {thing}").format(thing=row_name(item))]
        case lunge.Declare(points=points):
            return [
                (_("declares a lunge of {n}") if points > 0 else _("declares a guard of {n}")).format(
                    n=abs(points)
                )
            ]
    return [_(_PLAIN.get(type(command), N_("waits")))]


def deed_in_words(state: State, *commands: Command) -> str:
    return _and([deed for command in commands for deed in _deeds(state, command)])


def steps_in_words(state: State, commands: tuple[Command, ...], with_a_deed: bool) -> str:
    """What comes before the last deed, its gait too; or all, if the deed is not among them."""
    deeds = [deed for command in commands for deed in _deeds(state, command)]
    return ", ".join(deeds[:-1] if with_a_deed else deeds)


def reason_in_words(state: State, reason: str, about: int, cites: str) -> str:
    return _(REASONS[reason]).format(who=label(state, about), habit=cites) if reason in REASONS else ""


def plan_in_words(state: State, who: int, plan: list[Intent]) -> str:
    """Such as `Ork runs to f5 and attacks Lira: nearest`."""
    last, text = plan[-1], deed_in_words(state, *(intent.command for intent in plan))
    reason = _(REASONS[last.reason])
    if last.reason == "coming":
        return f"{label(state, who)} {reason}"
    if isinstance(last.command, NextTurn):
        text = _("waits")
    elif isinstance(last.command, Move) and last.about and "{who}" not in reason:
        text = _("{moves}, towards {target}").format(moves=text, target=label(state, last.about))
    return f"{label(state, who)} {text}: {reason_in_words(state, last.reason, last.about, last.cites)}"
