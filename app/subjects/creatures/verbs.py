"""Wounds, conditions, gear and sheets."""

from collections.abc import Iterable

from attrs import frozen

from app.commands.creatures import TARGETS, Creatures
from app.commands.grammar import Kind, Match, Offer, Option, Scene, Slot, Topic, Verb, Word, quoted, tokenize
from app.commands.kinds import MODIFIER, Amount, Number, Text, read_number, said_in_quotes
from app.commands.names import LOOSEST, Named, match_name, refuse_several
from app.commands.reasons import BECAUSE, with_reason
from app.commands.requests import Show
from app.commands.rows import Rows, row_names, said_row
from app.commands.sentences.mentions import mention_at
from app.commands.times import Duration
from app.subjects.creatures.roster_verbs import minding_names
from app.subjects.places.verbs import ADVENTURE
from app.text.glossary import row_name
from app.text.language import N_, _
from content.keys import spellings
from content.sheets import editable_keys, edited
from engine.core.charts import Row
from engine.core.effects import CONDITIONS
from engine.core.limits import NAME_LENGTH, NUMBER
from engine.core.refusal import Refusal
from engine.core.spelling import fold, nearest, printable
from engine.core.state import State
from engine.creatures.editing import GAUGES, ClearCondition, Rewrite, SetCondition, SetGauge, cures
from engine.creatures.health import Harm, Heal
from engine.creatures.outfit import written_sheet
from engine.creatures.vulnerability import HARMS

_NOT_EFFECTS = (
    Row(name="bleeding", cs="krvácení", aliases=("krvácí",)),
    Row(name="shadow", cs="stín", aliases=("stínové",)),
    Row(name="dead", cs="mrtvý", aliases=("mrtvá",)),
)
_MAX_HP = Row(name="max_hp", cs="max. životy", aliases=("max hp", "maxhp", "max životy"))
_GAUGE_NAMES = (*_NOT_EFFECTS, Row(name="initiative", cs="iniciativa"))


@frozen
class ConditionName(Kind):
    """A known condition by its whole name, or any label of the GM's."""

    label: str = N_("condition")
    held: bool = False
    """Offer, and take shortened, only those that the creature has."""

    def _rows(self, scene: Scene) -> list[Row]:
        return [*scene.state.book[CONDITIONS].values(), *_NOT_EFFECTS]

    def _held(self, scene: Scene) -> list[Row]:
        creatures = [scene.state[who] for who in scene.values["targets"]]
        names = [effect.name for c in creatures for effect in c.conditions]
        names += [name for c in creatures for name, _cure in cures(scene.state, c)]
        known = {row.name: row for row in self._rows(scene)}
        return [known.get(name) or Row(name=name) for name in dict.fromkeys(names)]

    def read(self, scene: Scene, at: int) -> Match | None:
        end = next((i for i in range(at, scene.run_end(at)) if MODIFIER.read(scene, i)), scene.run_end(at))
        for rows, loosest in ((self._rows(scene), 0), (self._held(scene) if self.held else [], LOOSEST)):
            if (match := match_name(scene, at, row_names(rows), loosest)) and match[1] >= end:
                return Match(match[0].value.name, match[1], said_row(match[0].value))
        name = printable(scene.phrase(at, end)).replace(";", ",")[:NAME_LENGTH]
        return Match(name, end, said_in_quotes(name), free_text=not scene.tokens[at].quoted) if name else None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        rows = self._held(scene) if self.held else self._rows(scene)
        return [
            Offer(quoted(row_name(row)), others=row.spellings)
            for row in rows
            if row.name != "shadow" or self.held
        ]


def _set(targets: tuple[int, ...], name: str, seconds: int | None = None, **mods: int) -> object:
    if name in ("dead", "bleeding"):
        if seconds or mods:
            raise Refusal("conditions.plain")
        return SetGauge(targets, "hp", 0) if name == "dead" else SetGauge(targets, "bleeding", 1)
    if name == "shadow":
        raise Refusal("command.unfit", text=name, what=_("condition"))
    return SetCondition(targets, name, seconds, mods)


@frozen
class SheetKey(Kind):
    label: str = N_("what to change")

    def _rows(self, scene: Scene) -> list[Row]:
        keys = dict.fromkeys([*GAUGES, *editable_keys(scene.state[scene.values["targets"][0]].sheet)])
        named = {row.name: row for row in _GAUGE_NAMES}
        rows = [
            named.get(key)
            or Row(name=key, cs=[*spellings(key), key][1], aliases=(key.replace("_", " "), *spellings(key)))
            for key in keys
        ]
        return [*rows[:1], _MAX_HP, *rows[1:]]

    def read(self, scene: Scene, at: int) -> Match | None:
        names = [Named(s, row, row_name(row)) for row in reversed(self._rows(scene)) for s in row.spellings]
        match = match_name(scene, at, list({fold(name.spelling): name for name in names}.values()), loosest=0)
        if not match:
            text = scene.tokens[at].text
            raise Refusal(
                "content.unknown_key", text=text, nearest=nearest(text, [n.spelling for n in names])
            )
        return Match(match[0].value.name, match[1], said_row(match[0].value))

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer(quoted(row_name(row)), others=row.spellings) for row in self._rows(scene)]


@frozen
class _Edited(Creatures):
    """Creatures, or the adventure's document."""

    with_away: bool = True

    def read(self, scene: Scene, at: int) -> Match | None:
        if scene.word(at) in ADVENTURE.folded and at + 1 == len(scene.tokens):
            return Match("adventure", at + 1, ADVENTURE.said)
        if match := Creatures.read(self, scene, at):
            return match
        if not (mention := mention_at(scene.state, scene.tokens, at)):
            return None
        labels = [Named(each, each, each.replace('"', "")) for each in mention.spellings]
        refuse_several(scene.phrase(at, mention.end), labels)
        match = Creatures.read(self, Scene(labels[0].value, tokenize(labels[0].value), scene.state), 0)
        return match._replace(end=mention.end) if match else None


def _edit(state: State, targets: tuple[int, ...] | str, key: str = "", value: str | None = None) -> object:
    if isinstance(targets, str):
        return Show("adventure", {})
    if not key:
        return Show("sheet", {"who": targets[0]})
    if value is None:
        raise Refusal("command.missing", verb=_EDIT.said.shown, what=_("value"))
    number = read_number(value)
    if key in GAUGES:
        if number is None or abs(number) > NUMBER:
            raise Refusal("content.not_a_number", text=value)
        return SetGauge(targets, key, number)
    key = "hp" if key == _MAX_HP.name else key
    text = value if number is None or key in ("name", "notes") else str(number)
    sheets = {who: written_sheet(state.book, state[who]) for who in targets}
    rewriting = Rewrite({who: edited(state, sheet, key, text, _("attack")) for who, sheet in sheets.items()})
    return minding_names(rewriting, text) if key == "name" else rewriting


_EDIT = Word("edit", "uprav", "upravit")
_CHANGE = Number(N_("modifier"), -999, 999)

TOPIC = Topic(
    N_("Wounds, conditions and sheets"),
    60,
    (
        Verb(
            Word("hurt", "zraň", "h", "zranit"),
            N_("Deal damage"),
            with_reason(Harm),
            (TARGETS, Slot("amount", Amount())),
            (
                Option("harm", Word("by", "čím", "druh"), Rows(N_("kind of harm"), (HARMS,), as_key=True)),
                Option("shadow", Word("shadow", "stínově", "stín", "stínové")),
                BECAUSE,
            ),
            N_("hurt Ork 2k6 by fire"),
            users="table",
        ),
        Verb(
            Word("heal", "vyleč", "leč", "vyléčit"),
            N_("Give hp back; it does not stop bleeding"),
            with_reason(Heal),
            (TARGETS, Slot("amount", Amount())),
            (BECAUSE,),
            example=N_("heal Vorok 5"),
            users="table",
        ),
        Verb(
            Word("set", "nastav", "stav"),
            N_("Give a condition, or any label of your own"),
            _set,
            (TARGETS, Slot("name", ConditionName(), listed=True)),
            (
                Option("seconds", Word("for", "na"), Duration()),
                Option("attack", Word("attack", "útok"), _CHANGE),
                Option("defence", Word("defence", "obrana", "defense"), _CHANGE),
                Option("initiative", Word("initiative", "iniciativa"), _CHANGE),
            ),
            N_("set Vorok blessed attack +1 for 3 rounds"),
            users="table",
        ),
        Verb(
            Word("clear", "zruš", "zrušit"),
            N_("End a condition, bleeding or shadow damage"),
            ClearCondition,
            (TARGETS, Slot("name", ConditionName(held=True), listed=True)),
            example=N_("clear Vorok prone"),
            users="table",
        ),
        Verb(
            _EDIT,
            N_("Correct anything on a sheet; with no key, in a form"),
            _edit,
            (
                Slot("targets", _Edited()),
                Slot("key", SheetKey(), optional=True),
                Slot("value", Text(N_("value")), optional=True),
            ),
            example=N_("edit Ork defence 4"),
            sees_state=True,
        ),
    ),
)
