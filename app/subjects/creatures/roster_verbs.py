"""Bringing creatures to the table and taking them away."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Literal

from attrs import evolve, frozen

from app.commands.amounts import ToRoll, dice_at, within
from app.commands.creatures import GROUPS, TARGETS, Creatures
from app.commands.grammar import Kind, Match, Offer, Option, Said, Scene, Slot, Topic, Verb, Word, quoted
from app.commands.kinds import Count, Number, OneOf, Words, read_number
from app.commands.names import LOOSEST, Named, match_name
from app.text.glossary import key_name, row_name
from app.text.language import N_, _, current
from content.keys import spellings
from content.rows import read_row
from content.sheets import edited
from engine.campaign.people import BringBack, absent_person, people
from engine.core.limits import CREATURES
from engine.core.refusal import Refusal
from engine.core.sheets import CHARACTERS, Character, Monster, Sheet
from engine.core.spelling import fold, is_a_form_of, nearest
from engine.core.state import Creature, Side, State
from engine.core.table import Command, Remarked, Together
from engine.creatures.library import at_hand, called, is_built_in, known_sheets
from engine.creatures.roster import Add, ChangeSide, Hide, Remove, Reveal, SetAway

_PARTY = Word("party", "družina", "družinu")
_STATS = "hp attack damage parry defence viability str dex con int cha size mobility morale mana xp".split()


Newcomer = tuple[Sheet | Creature | str, int | ToRoll]
"""Who joins, and how many."""


def absent_characters(state: State) -> list[Sheet]:
    present = {fold(creature.label) for creature in state.creatures.values()}
    return [sheet for sheet in state.book[CHARACTERS].values() if fold(sheet.name) not in present]


def _called(sheet: Sheet, spelling: str) -> Sheet:
    """A sheet with names in two languages joins under the one that was typed."""
    english, czech = (fold(spelling) == fold(name) for name in (sheet.name, sheet.cs))
    return called(sheet, czech if english != czech else current() == "cs")


def _match_sheet(scene: Scene, at: int, end: int, loosest: int) -> tuple[Named[Sheet], int] | None:
    """A whole name wins. A shortened one means the GM's own sheet sooner than a built-in one."""
    names = [Named(spelling, sheet, row_name(sheet)) for spelling, sheet in at_hand(scene.state).items()]
    names.sort(key=lambda name: name.spelling != fold(name.shown))
    own = [name for name in names if not is_built_in(scene.state.book, name.value)]
    for among, reach in ((names, 0), (own, loosest), (names, loosest)):
        if (match := match_name(scene, at, among, reach, of_rows=True)) and match[1] >= end:
            return match
    return None


def _in_another_case(state: State, text: str) -> Sheet | None:
    """`vlci`, `obřích pavouků`."""
    typed = fold(text).split()
    for spelling, sheet in at_hand(state).items():
        if len(own := spelling.split()) == len(typed) and all(map(is_a_form_of, typed, own)):
            return _called(sheet, spelling)
    return None


def _name(newcomer: Sheet | Creature | str) -> str:
    if isinstance(newcomer, str):
        return newcomer
    return newcomer.label if isinstance(newcomer, Creature) else newcomer.name


def _dismissed_or_new(state: State, newcomer: Sheet | Creature | str) -> Sheet | Creature | str:
    """A character or a person that is away is that one, and no copy from its sheet, however it is named."""
    is_one_of_a_kind = isinstance(newcomer, Character) or (isinstance(newcomer, Monster) and newcomer.neutral)
    person = absent_person(state, _name(newcomer)) if is_one_of_a_kind else None
    return person or newcomer


@frozen
class Newcomers(Kind):
    """Known sheets, somebody who is remembered, or the name of a monster to be made up."""

    label: str = N_("name")

    def _item(
        self, scene: Scene, at: int, is_counted: bool = False
    ) -> tuple[list[Sheet | Creature | str], int]:
        end = next((i for i in range(at + 1, scene.run_end(at)) if Count().read(scene, i)), scene.run_end(at))
        end = max(end, at + 1)
        if scene.word(at) in _PARTY.folded and end == at + 1:
            if not (absent := absent_characters(scene.state)):
                raise Refusal("command.no_party")
            return [*absent], end
        has_numbers = any(scene.word(i) in _STAT_WORDS for i in range(end, len(scene.tokens)))
        is_one = not has_numbers and not any(Count().read(scene, i) for i in range(end, len(scene.tokens)))
        away = [Named(p.creature.label, p.creature, p.creature.label) for p in people(scene.state) if is_one]
        if (person := match_name(scene, at, away, 0)) and person[1] >= end:
            return [person[0].value], person[1]
        is_whole = _match_sheet(scene, at, end, loosest=0)
        if is_counted and not is_whole and (sheet := _in_another_case(scene.state, scene.phrase(at, end))):
            return [sheet], end
        if match := _match_sheet(scene, at, end, loosest=0 if has_numbers else LOOSEST):
            return [_called(match[0].value, match[0].spelling)], match[1]
        if (person := match_name(scene, at, away)) and person[1] >= end:
            return [person[0].value], person[1]
        if not has_numbers and (sheet := _in_another_case(scene.state, scene.phrase(at, end))):
            return [sheet], end
        return [scene.phrase(at, end)], end

    def _counted(self, scene: Scene, at: int) -> tuple[list[Newcomer], int]:
        """A count in figures or dice may stand before a name that is known."""
        dice, number = (
            dice_at(scene, at),
            read_number(scene.tokens[at].text) if scene.word(at).isdigit() else None,
        )
        start = dice[1] if dice else at + (number is not None)
        if at < start < len(scene.tokens):
            found, end = self._item(scene, start, is_counted=True)
            if isinstance(found[0], Sheet):
                if number is not None and not 1 <= number <= CREATURES:
                    raise Refusal("command.number_range", what=_("count").capitalize(), low=1, high=CREATURES)
                return [(found[0], ToRoll(dice[0], within, (1, CREATURES)) if dice else number or 1)], end
        found, end = self._item(scene, at)
        return [(each, 1) for each in found], end

    def read(self, scene: Scene, at: int) -> Match | None:
        found, end = self._counted(scene, at)
        while scene.word(end) == "," and end + 1 < len(scene.tokens):
            more, end = self._counted(scene, end + 1)
            found += more
        counts = [f"{n.dice} " if isinstance(n, ToRoll) else f"{n} " if n > 1 else "" for _each, n in found]
        said = ", ".join(count + quoted(_name(each)) for count, (each, _n) in zip(counts, found, strict=True))
        return Match(tuple(found), end, Said(said))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        absent = absent_characters(scene.state)
        if len(absent) > 1:
            yield Offer(_PARTY.said.shown, ", ".join(sheet.name for sheet in absent), tuple(_PARTY.folded))
        for sheet in absent:
            yield Offer(quoted(sheet.name), key_name("character"))
        for person in reversed(people(scene.state)):
            yield Offer(quoted(person.creature.label), _("remembered"))
        for sheet in known_sheets(scene.state):
            if isinstance(sheet, Monster):
                yield Offer(
                    quoted(row_name(sheet)), f"{key_name('viability')} {sheet.viability}", sheet.spellings
                )


def _at_least_one(number: int) -> str:
    return str(max(1, number))


@frozen
class Stat(Kind):
    """One word, which the sheet's reader makes sense of."""

    label: str = N_("value")

    def read(self, scene: Scene, at: int) -> Match | None:
        if dice := dice_at(scene, at):
            return Match(ToRoll(dice[0], _at_least_one), dice[1], Said(str(dice[0])))
        match = Number(low=-1_000_000).read(scene, at)
        text = str(match.value) if match else scene.tokens[at].text
        return Match(text, at + 1, Said(quoted(text)))

    @property
    def usage(self) -> str:
        return "N"


def _sheet(
    state: State, newcomer: Sheet | str, stats: dict[str, str], weapon: str, is_a_bystander: bool
) -> Sheet:
    """A bystander needs no figures: it has viability 1."""
    if isinstance(newcomer, str):
        known = {
            spelling: row_name(sheet) for sheet in at_hand(state).values() for spelling in sheet.spellings
        }
        is_a_person = is_a_bystander and (
            newcomer[:1].isupper() or not nearest(newcomer, known, closely=True)
        )
        if not (stats.keys() & {"hp", "viability"} or is_a_person):
            raise Refusal(
                "command.unknown_sheet", text=newcomer, nearest=known.get(nearest(newcomer, known), "")
            )
        newcomer = read_row(Monster, {"name": newcomer}, state.book)
    for key, value in stats.items():
        newcomer = edited(state, newcomer, key, value, weapon or _("attack"))
    if weapon and isinstance(newcomer, Monster) and newcomer.attacks and weapon != newcomer.attacks[0].name:
        first, *others = newcomer.attacks
        routine = tuple(weapon if name == first.name else name for name in newcomer.routine)
        newcomer = evolve(newcomer, attacks=(evolve(first, name=weapon, cs=""), *others), routine=routine)
    return newcomer


def minding_names(command: Command, *names: str) -> Command:
    """With a warning if a creature is to be called as a group is."""
    taken = next((name for name in names if any(fold(name) in word.folded for word in GROUPS)), "")
    return Remarked(command, "command.group_word", {"text": taken}) if taken else command


def _add(
    state: State,
    newcomers: tuple[tuple[Sheet | Creature | str, int], ...],
    count: int = 1,
    hidden: bool = False,
    side: Side | Literal["follower"] | None = None,
    weapon: str = "",
    **stats: str,
) -> Command:
    if not stats:
        newcomers = tuple((_dismissed_or_new(state, each), number) for each, number in newcomers)
    new = ((each, number) for each, number in newcomers if not isinstance(each, Creature))
    sheets = [
        (_sheet(state, each, stats, weapon, side in ("neutral", "follower")), number) for each, number in new
    ]
    follows = side == "follower"
    side = "party" if side == "follower" else side
    returning = [BringBack(each.label, hidden, side) for each, _n in newcomers if isinstance(each, Creature)]
    back = tuple(each.id for each, _n in newcomers if isinstance(each, Creature) and follows)
    adding = Together(
        (
            *returning,
            *([ChangeSide(back, "party", follows)] if back else []),
            *(Add(sheet, count * number, hidden, side, follows) for sheet, number in sheets),
        )
    )
    return minding_names(adding, *(sheet.name for sheet, _n in sheets))


def _change_side(targets: tuple[int, ...], side: Side | Literal["follower"]) -> ChangeSide:
    return ChangeSide(targets, "party", follows=True) if side == "follower" else ChangeSide(targets, side)


def _stat_word(key: str) -> Word:
    english, czech, *others = (spelling.replace(" ", "-") for spelling in spellings(key))
    return Word(english, "oz" if key == "parry" else czech, *others)


_STAT_WORDS = frozenset(spelling for key in _STATS for spelling in _stat_word(key).folded)
_SIDES: dict[Word, Any] = {
    Word("party", "družina", "ally", "spojenec"): "party",
    Word("enemy", "nepřítel", "enemies", "nepřátelé"): "enemy",
    Word("neutral", "neutrální"): "neutral",
}
SIDE = OneOf(N_("side"), _SIDES)
_FOLLOWER = Word("follower", "doprovod", "followers")
_WITH_AWAY = Slot("targets", Creatures(with_away=True))

TOPIC = Topic(
    N_("The table"),
    10,
    (
        Verb(
            Word("add", "přidej", "přidat"),
            N_("Bring in a character or monsters, or make a monster up"),
            _add,
            (Slot("newcomers", Newcomers()),),
            (
                Option("count", kind=Count()),
                Option("hidden", Word("hidden", "skrytě", "skrytý", "skrytí")),
                Option("side", Word("ally", "spojenec"), value="party"),
                Option("side", Word("enemy", "nepřítel"), value="enemy"),
                Option("side", Word("neutral", "neutrální"), value="neutral"),
                Option("side", _FOLLOWER, value="follower"),
                Option("weapon", Word("with", "zbraň"), Words(N_("weapon"))),
                *(Option(key, _stat_word(key), Stat()) for key in _STATS),
            ),
            N_("add Drunk x4 hp 8 attack 3 defence 2"),
            sees_state=True,
            users="table",
        ),
        Verb(
            Word("remove", "odeber", "rm", "odebrat"),
            N_("Take off the table"),
            Remove,
            (_WITH_AWAY,),
            (),
            N_("remove dead"),
            users="table",
        ),
        Verb(
            Word("hide", "skryj", "skrýt"),
            N_("Hide from the players"),
            Hide,
            (TARGETS,),
            (),
            N_("hide Ork"),
            users="table",
        ),
        Verb(
            Word("reveal", "odhal", "odhalit"),
            N_("Show to the players"),
            Reveal,
            (TARGETS,),
            (),
            N_("reveal hidden"),
            users="table",
            under="hide",
        ),
        Verb(
            Word("side", "strana"),
            N_("Change sides"),
            _change_side,
            (TARGETS, Slot("side", OneOf(SIDE.label, {**_SIDES, _FOLLOWER: "follower"}))),
            example=N_("side Ork 2 party"),
            users="table",
        ),
        Verb(
            Word("away", "pryč"),
            N_("A player leaves: no turns, timers or shares"),
            partial(SetAway, away=True),
            (_WITH_AWAY,),
            example=N_("away Lira"),
            users="table",
        ),
        Verb(
            Word("back", "návrat", "zpátky"),
            N_("A player returns"),
            partial(SetAway, away=False),
            (_WITH_AWAY,),
            example=N_("back Lira"),
            users="table",
            under="away",
        ),
    ),
)
