"""A dungeon in the GM's log."""

from collections.abc import Callable
from typing import Any

from app.commands.grammar import quoted
from app.log.story import TELLERS, Story, routine, tells, untold
from app.text.glossary import clock, duration, row_name
from app.text.language import N_, _
from app.text.lines import IN_THE_KEY, Routine, Span
from app.views.key import in_language, level_title, notes_on_room, paragraphs, room_title
from engine.board.board import DoorSet, TokenPut
from engine.characters.thief import SKILLS, has_skill
from engine.core.events import Event, Rolled
from engine.core.state import State
from engine.dungeon.doors import Battered
from engine.dungeon.entering import LevelCut, LevelEntered, LevelLeft, Stepped
from engine.dungeon.formation import Formed, in_marching_order, party_of
from engine.dungeon.key import DUNGEONS, Room
from engine.dungeon.memory import Delving, RoomChanged, RoomMarked, TrapMarked, layout_if_any, site_of
from engine.dungeon.narrating import ReadAloud
from engine.dungeon.prowling import WANDERING_MONSTERS_ROLL, Drawn, WanderersChecked
from engine.dungeon.refuge import TookRefuge
from engine.dungeon.rekeying import LevelRedrawn, LevelsMatched
from engine.dungeon.residents import LeftBehind, MetAgain, UnseenChanged
from engine.dungeon.searching import DoorFound, Heard
from engine.dungeon.sight import Mapped, Saw
from engine.dungeon.upkeep import Halted, Reason
from engine.dungeon.walking import Paced, SetOut
from engine.turns.clock import TimePassed

untold(LevelRedrawn, LevelsMatched)
untold(Battered, LeftBehind, Mapped, Paced, Saw, Stepped, UnseenChanged, WanderersChecked)

HALTS = {
    "locked": N_("The door at {at} is locked."),
    "trapped door": N_("The door at {at} has a trap on it."),
    "dark": N_("The light has failed."),
    "blocked": N_("The way is barred at {at}."),
    "apart": N_("Only the whole party takes the stairs to another level."),
    "way out": N_("These stairs lead out of the dungeon."),
}
_ON_THE_WAY = {
    "creature": N_("The party sees somebody, and stops on its way."),
    "room": N_("The party stops on its way, in a room that is new to it."),
}
_TRAPS = {
    "found": N_("A trap is found"),
    "disarmed": N_("A trap is disarmed"),
    "sprung": N_("A trap springs"),
}


def unless_told_already(
    tellers: dict[type[Event], Any], kind: type[Event], told: Callable[[Story], bool]
) -> None:
    """Keep another subject's teller quiet where a line of this one says the same."""
    usual = tellers[kind]
    tellers[kind] = lambda story, event: None if told(story) else usual(story, event)


def is_a_walk(story: Story) -> bool:
    return any(isinstance(event, SetOut) for event in story.events)


unless_told_already(TELLERS, TimePassed, is_a_walk)
unless_told_already(TELLERS, TokenPut, lambda story: isinstance(story.previous, MetAgain))
unless_told_already(TELLERS, DoorSet, lambda story: isinstance(story.previous, DoorFound))


def _room(story: Story, number: int) -> Room:
    layout = layout_if_any(story.after)
    return (layout.rooms.get(number) if layout else None) or Room(number=number)


@tells(LevelEntered)
def _level_entered(story: Story, event: LevelEntered) -> None:
    if layout := layout_if_any(story.after):
        story.heading("{title}", title=level_title(story.after, layout))
        if event.level not in site_of(story.before).levels and event.way != "in":
            story.lines += paragraphs(in_language(layout.key.text, layout.key.text_cs))
        elif event.dungeon not in story.before.part(Delving).sites:
            dungeon = story.after.book[DUNGEONS][event.dungeon]
            story.lines += paragraphs(in_language(dungeon.text, dungeon.text_cs))
            story.lines += paragraphs(in_language(dungeon.notes, dungeon.notes_cs), "dim")


@tells(LevelLeft)
def _level_left(story: Story, event: LevelLeft) -> None:
    if event.for_good:
        story.say(_("The party leaves the dungeon"), "strong")


@tells(LevelCut)
def _level_cut(story: Story, event: LevelCut) -> None:
    if site_of(story.before).memory.checksum:
        story.say(_("The plan has changed, and the map is laid out anew"), "warning")


@tells(Formed)
def _formed(story: Story, event: Formed) -> None:
    order = in_marching_order(story.after, (member.id for member in party_of(story.after)))
    story.say(_("Marching order: {who}"), who=story.names(order))


@tells(SetOut)
def _set_out(story: Story, event: SetOut) -> None:
    later = story.events[story.at :]
    halt = next((each for each in later if isinstance(each, Halted)), None)
    if not halt or not halt.fathoms:
        return
    who = story.names(event.who) if event.scouting else _("The party")
    end = next(
        (e.at[0] for e in reversed(later) if isinstance(e, Stepped) and e.who[:1] == event.who[:1]), ""
    )
    story.say("{who}: {fathoms} → {at}", who=who, fathoms=_("{n} fm").format(n=halt.fathoms), at=str(end))
    now = clock(story.before.clock + sum(e.seconds for e in later if isinstance(e, TimePassed)))[-5:]
    story.add(" · {time} · {now}", "dim", time=duration(halt.seconds), now=now)


def _thief_at_work(state: State, use: str) -> dict[str, str]:
    """The words of the `try` command, if somebody of the party has a skill of this use."""
    for skill in state.book[SKILLS].values():
        for member in party_of(state) if skill.use == use else ():
            if member.fighting and has_skill(state, member, skill):
                return {"who": quoted(member.label), "skill": row_name(skill)}
    return {}


def _ways_through(state: State, reason: Reason) -> str:
    """What to type at a door that has stopped the party."""
    if reason == "locked":
        thief = _thief_at_work(state, "unlocks")
        picking = _("“door” forces it, and “try {who} {skill}” picks the lock.")
        return picking.format(**thief) if thief else _("“door” forces it.")
    if reason == "trapped door":
        thief = _thief_at_work(state, "disarms")
        disarming = _("“try {who} {skill}” may disarm it, and “door open” springs it.")
        return disarming.format(**thief) if thief else _("“door open” springs it.")
    return ""


@tells(Halted)
def _halted(story: Story, event: Halted) -> None:
    if event.reason in HALTS:
        story.say(_(HALTS[event.reason]), "warning", at=str(event.at))
        if ways := _ways_through(story.after, event.reason):
            story.add(" {ways}", "dim", ways=ways)
    elif event.short and event.reason in _ON_THE_WAY:
        story.say(_(_ON_THE_WAY[event.reason]), "warning")
    elif not story.lines:
        story.say(_("The party is there already."), "dim")


@tells(RoomChanged)
def _room_changed(story: Story, event: RoomChanged) -> None:
    """A first visit has a line of its own."""
    if event.room in site_of(story.before).memory.rooms("visited"):
        story.say("{title}", "strong", title=room_title(_room(story, event.room)))
        story.lines += notes_on_room(story.after, _room(story, event.room))


@tells(RoomMarked)
def _room_marked(story: Story, event: RoomMarked) -> None:
    room = _room(story, event.room)
    if event.fact == "visited":
        story.heading("{title}", title=room_title(room))
        text = paragraphs(in_language(room.read, room.read_cs), "typed")
        text += paragraphs(in_language(room.notes, room.notes_cs))
        story.lines += [line._replace(routine=IN_THE_KEY) for line in text] + notes_on_room(story.after, room)
    elif event.fact == "treasure found":
        story.say(_("The treasure is found"), "good")


def tell_trap(story: Story, event: TrapMarked) -> None:
    story.say(_(_TRAPS[event.how]), "bad" if event.how == "sprung" else "good")
    if event.hexes:
        story.add_hex(": {at}", event.hexes[0])


@tells(TrapMarked)
def _trap_marked(story: Story, event: TrapMarked) -> None:
    tell_trap(story, event)
    layout = layout_if_any(story.after)
    key = layout and (layout.traps.get(event.hexes[0]) if event.hexes else layout.room_traps.get(event.room))
    if key and (name := in_language(key.name, key.cs)):
        story.add(" ({name})", "dim", name=name)


@tells(DoorFound)
def _door_found(story: Story, event: DoorFound) -> None:
    story.say(_("A secret door is found: {at}"), "good", at=str(event.at))


@tells(Heard)
def _heard(story: Story, event: Heard) -> None:
    room = _room(story, event.room)
    what = [in_language(room.sound, room.sound_cs), *(f"{n}× {name}" for name, n in event.creatures.items())]
    where = room_title(room) if event.room else _("Corridor")
    story.say(_("Heard, {where}: {what}"), "good", where=where, what=Span(" · ".join(filter(None, what))))


@tells(MetAgain)
def _met_again(story: Story, event: MetAgain) -> None:
    if (creature := story.after[event.who]).present:
        hp = f"{creature.hp}/{creature.max_hp}"
        story.say(_("{who} is met again, with {hp} hp"), who=story.name(event.who), hp=hp)
        story.add(" ({note})" if event.hidden else "", "dim", note=_("hidden"))


@tells(TookRefuge)
def _took_refuge(story: Story, event: TookRefuge) -> None:
    story.say(
        _("{who} has fled to {where}"),
        "warning",
        who=story.name(event.who),
        where=room_title(_room(story, event.room)),
    )


@tells(Drawn)
def _drawn(story: Story, event: Drawn) -> None:
    if event.wandering:
        story.say(_("Wandering monsters come"), "bad")
    else:
        where = room_title(_room(story, event.room)) if event.room else _("Corridor")
        story.say(_("The noise draws monsters: {where}"), "bad", where=where)


@tells(ReadAloud)
def _read_aloud(story: Story, event: ReadAloud) -> None:
    for paragraph in in_language(event.text, event.text_cs).split("\n\n"):
        story.say("» {text}", "strong", text=paragraph)


@routine(Rolled)
def _wandering_check(story: Story, event: Rolled) -> Routine | None:
    return (
        Routine(story.term(event.purpose), str(event.total))
        if event.purpose == WANDERING_MONSTERS_ROLL.name
        else None
    )
