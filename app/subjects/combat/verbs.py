"""Attacks and the manoeuvres of basic combat."""

from collections.abc import Iterable
from typing import Any

from attrs import frozen

from app.commands.creatures import ACTOR, ACTORS, FOE, FOES, TARGETS, Creatures, actor_of
from app.commands.grammar import Match, Offer, Option, Said, Scene, Slot, Topic, Verb, Word, quoted
from app.commands.kinds import FATHOMS, MODIFIER, ON_OFF, Either, Number, OneOf
from app.commands.names import Named, closeness
from app.commands.rows import Rows, said_row
from app.subjects.combat.fire import Fuel
from app.subjects.turns.move_verbs import RUN, STEP, TO, WALK
from app.text.glossary import row_name
from app.text.language import N_
from engine.belongings.lots import gear_meant
from engine.combat.attacking import MakeAttack
from engine.combat.blow import Manner
from engine.combat.defending import AskToDefend
from engine.combat.equipping import Equip, Unequip
from engine.combat.fire import CrossFire, Ignite
from engine.combat.flight import Disengage, Flee
from engine.combat.makeshift import is_burning
from engine.combat.manoeuvres import Feint, Sneak
from engine.combat.missiles import Reload
from engine.core.charts import Row
from engine.core.refusal import Refusal
from engine.core.spelling import fold, is_a_form_of, stems
from engine.core.things import kit_of
from engine.creatures import gear
from engine.creatures.gear import WEAPONS
from engine.creatures.supplies import EQUIPMENT, Equipment
from engine.house.armour import PIECES, Piece, Wear
from engine.house.arms import PARTS
from engine.house.metals import METALS


def _equip(actor: int, item: gear.Gear, metal: str = "", **how: Any) -> object:
    return Wear(actor, item, metal) if isinstance(item, Piece) else Equip(actor, item, metal, **how)


def only_one_called(word: str, rows: Iterable[Row]) -> Row | None:
    """The one row with this word anywhere in its name, whole or begun."""
    found = {
        row.name: row
        for row in rows
        for spelling in row.spellings
        if any(closeness(word, Named(part, None, "")) is not None for part in spelling.split())
    }
    return next(iter(found.values())) if len(found) == 1 else None


@frozen(eq=False)
class Carried(Rows):
    """Gear, of which what the actor has comes first."""

    def preferred(self, scene: Scene) -> list[Row]:
        actor = actor_of(scene)
        return [*gear.weapons(scene.state, actor)] if actor else []

    def read(self, scene: Scene, at: int) -> Match | None:
        """Where the usual reading finds nothing or too much, `bow` is the only bow that the actor has."""
        own = only_one_called(scene.phrase(at, at + 1), self.preferred(scene))
        try:
            match = Rows.read(self, scene, at)
        except Refusal:
            if not own:
                raise
            match = None
        return match or (Match(own.name if self.as_key else own, at + 1, said_row(own)) if own else None)


def _is_a_case_of(phrase: str, name: str) -> bool:
    words, names = fold(phrase).split(), fold(name).split()
    return len(words) == len(names) and all(map(is_a_form_of, words, names))


def _ammunition(scene: Scene, at: int) -> Match | None:
    for end in range(min(at + 3, len(scene.tokens)), at, -1):  # `silver` is a keyword too.
        row = gear_meant(scene.state.book, scene.phrase(at, end))
        if isinstance(row, Equipment) and (row.ammo_for or row.shot_like):
            return Match(row.name, end, said_row(row))
    return None


@frozen(eq=False)
class WeaponOrAmmunition(Carried):
    """Either of them, or both in any order. Then the ammunition joins the line's values as `ammunition`."""

    def read(self, scene: Scene, at: int) -> Match | None:
        shot = _ammunition(scene, at)
        if not (first := shot or self._weapon(scene, at)):
            return None
        then = first.end + (scene.word(first.end) in WITH.folded)
        if shot:
            is_named = then < len(scene.tokens) and scene.word(then) not in scene.keywords
            weapon = Carried.read(self, scene, then) if is_named else None
        else:
            weapon, shot = first, _ammunition(scene, then)
        if not (weapon and shot):
            return first
        scene.values["ammunition"] = shot.value
        said = Said(*(f"{a or weapon.said.english} {b}" for a, b in zip(weapon.said, shot.said, strict=True)))
        return Match(weapon.value, max(weapon.end, shot.end), said)

    def _weapon(self, scene: Scene, at: int) -> Match | None:
        try:
            match = Carried.read(self, scene, at)
        except Refusal:
            if not (match := self._makeshift(scene, at)):
                raise
        makeshift = self._makeshift(scene, at)
        return makeshift if makeshift and (not match or makeshift.end > match.end) else match

    def _makeshift(self, scene: Scene, at: int) -> Match | None:
        """A thing of the actor's that no table knows, in any case; or else anything that burns."""
        actor, book = actor_of(scene), scene.state.book
        own = [t.kind for t in (kit_of(actor) if actor else ()) if not gear_meant(book, t.kind)]
        for end in range(min(at + 4, len(scene.tokens)), at, -1):
            for kind in own:
                if stems(scene.phrase(at, end)) == stems(kind) or _is_a_case_of(scene.phrase(at, end), kind):
                    return Match(kind, end, Said(quoted(kind)))
        end = min(at + (1 if scene.tokens[at].quoted else 2), len(scene.tokens)) if scene.tokens[at:] else at
        name = scene.phrase(at, end)
        if " " not in name or not is_burning(name.split()[0]):
            return None
        known = book.find_inflected(WEAPONS, name.split(maxsplit=1)[1])
        return (
            Match(known[0].name, end, said_row(known[0])) if known else Match(name, end, Said(quoted(name)))
        )

    def offers(self, scene: Scene) -> Iterable[Offer]:
        actor, supplies = actor_of(scene), scene.state.book[EQUIPMENT]
        rows = (supplies.get(thing.kind) for thing in (kit_of(actor) if actor else ()))
        special = [
            Offer(quoted(row_name(row)), others=row.spellings) for row in rows if row and row.shot_like
        ]
        return [*Carried.offers(self, scene), *special]


WITH = Word("with", "zbraň", "s", "se")
BEHIND = Option("behind", Word("behind", "zezadu"))
PASSIVE = Word("passive", "pasivně", "pasivní")
RANGE = Word("range", "vzdálenost", "dálka", "r")

_COVER = OneOf(
    N_("cover"),
    {
        Word("half", "poloviční", "1/2"): "half",
        Word("three-quarters", "tříčtvrteční", "3/4"): "three-quarters",
        Word("total", "celkový", "úplný"): "total",
    },
)
_STANCES = {
    Word("defend", "obrana", "brání"): "defend",
    PASSIVE: "passive",
    Word("parry", "zbraní", "parírování"): "parry",
    Word("counter", "protiútok"): "counter",
    Word("backstep", "couvá", "couvne"): "backstep",
}
MELEE_OPTIONS = (
    BEHIND,
    Option("ambush", Word("ambush", "záloha", "zálohy", "přepad")),
    Option("guided", Word("guided", "naváděně", "naváděný")),
    Option("part", Word("at", "na"), Rows(N_("body part"), (PARTS,), as_key=True)),
    Option("gait", kind=OneOf(N_("gait"), {STEP: "step", WALK: "walk", RUN: "run"})),
    TO,
    Option("stance", kind=OneOf(N_("defence"), _STANCES)),
    Option("modifier", kind=MODIFIER),
)


def _attack(actors: tuple[int, ...], targets: tuple[int, ...], **manner: Any) -> MakeAttack:
    return MakeAttack(actors, targets, Manner(**manner))


_GEAR = Slot("item", Carried(N_("item"), (PIECES, gear.ARMOURS, gear.SHIELDS, gear.WEAPONS)), listed=True)

TOPIC = Topic(
    N_("Combat"),
    30,
    (
        Verb(
            Word("attack", "útok", "a", "u", "zaútoč"),
            N_("Attack; “for N” gives the damage as worked out at the table"),
            _attack,
            (ACTORS, FOES),
            (
                Option("weapon", WITH, WeaponOrAmmunition(N_("weapon"), (WEAPONS,), as_key=True)),
                Option("range", RANGE, FATHOMS),
                Option("throw", Word("throw", "vrhem", "hodem")),
                Option("flat", Word("flat", "naplocho")),
                Option("flat", Word("sharp", "naostro"), value=False),
                Option(
                    "cover",
                    Word("cover", "kryt", "úkryt"),
                    Either(N_("cover"), (_COVER, Number(N_("cover"), 1, 20))),
                ),
                *MELEE_OPTIONS,
                Option("harm", Word("silver", "stříbrem"), value="D"),
                Option("harm", Word("magic", "kouzelně"), value="C"),
                Option("damage", Word("for", "za"), Number(N_("damage"))),
            ),
            N_("attack Lira Ork 2 range 15 cover half dice 4"),
            users="seat",
            seat_options=("weapon", "throw", "flat", "part", "gait", "to"),
        ),
        Verb(
            Word("feint", "finta", "předstírej"),
            N_("No attack now, two dice next round"),
            Feint,
            (ACTOR, FOE),
            (),
            N_("feint Vorok Ork"),
            users="seat",
        ),
        Verb(
            Word("sneak", "obejdi"),
            N_("Take two rounds to get behind a foe"),
            Sneak,
            (ACTOR, FOE),
            example=N_("sneak Bodo Ork"),
            users="seat",
        ),
        Verb(
            Word("flee", "útěk", "prchej", "uteč"),
            N_("Run away, under a round of free attacks"),
            Flee,
            (ACTORS,),
            (Option("distance", RANGE, FATHOMS), Option("afoot", Word("afoot", "pěšky"))),
            N_("flee Ork"),
            users="seat",
        ),
        Verb(
            Word("ignite", "zapal"),
            N_("Light the oil on a creature, a hex or the floor; or set scenery on fire"),
            lambda what=(): Ignite(*what),
            (Slot("what", Fuel(), optional=True),),
            example=N_("ignite the straw"),
            users="table",
        ),
        Verb(
            Word("cross", "proběhni", "projdi"),
            N_("Go through the oil burning on the floor"),
            CrossFire,
            (TARGETS,),
            users="table",
        ),
        Verb(
            Word("ask", "ptej"),
            N_("Have the console ask a player whether to defend"),
            lambda targets, asked=True, habit="": AskToDefend(targets, asked and not habit, habit),
            (TARGETS, Slot("asked", ON_OFF, optional=True)),
            (
                Option(
                    "habit",
                    kind=OneOf(
                        N_("habit"), {Word("always", "vždy"): "always", Word("never", "nikdy"): "never"}
                    ),
                ),
            ),
            example=N_("ask party"),
            users="seat",
            seat_options=("habit",),
        ),
        Verb(
            Word("equip", "vyzbroj", "přezbroj", "vezmi"),
            N_("Ready a weapon, shield or armour"),
            _equip,
            (ACTOR, _GEAR),
            (
                Option("metal", Word("metal", "kov"), Rows(N_("metal"), (METALS,), as_key=True)),
                Option("drop", Word("drop", "zahoď")),
                Option("off_hand", Word("offhand", "levou", "off-hand")),
            ),
            N_("equip Lira short sword drop"),
            users="seat",
            seat_options=("drop", "off_hand"),
        ),
        Verb(
            Word("unequip", "odlož", "sundej"),
            N_("Put away a weapon, shield or armour"),
            Unequip,
            (ACTOR, _GEAR),
            example=N_("unequip Borin shield"),
            users="seat",
            under="equip",
        ),
        Verb(
            Word("disengage", "odpoutání", "odpoutej"),
            N_("Break out of a melee; quicker foes attack for free"),
            Disengage,
            (ACTOR,),
            (Option("foes", Word("from", "od"), Creatures()),),
            N_("disengage Lira from Ork 1"),
            needs="actions",
            users="seat",
        ),
        Verb(
            Word("reload", "nabij", "nabít"),
            N_("Load the weapon in hand"),
            Reload,
            (ACTOR,),
            needs="actions",
            users="seat",
        ),
    ),
)
