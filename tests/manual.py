"""docs/commands.md, from the table of verbs and the programs."""

from pathlib import Path

import click

from app import subjects
from app.cli import drd
from app.commands import times
from app.commands.creatures import GROUPS
from app.commands.grammar import DICE, FORCE
from app.commands.verb_table import TOPICS, VERBS, topics_in
from app.subjects.core.crib import CRIB
from app.text import language
from app.text.language import _

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"

STATE_KEYS = {
    "entry": "How many entries have been saved. `undo` is one too",
    "round": "The round; 0 outside a fight",
    "active": "The name of the creature whose turn it is, or `null`",
    "clock": "Seconds since the midnight that began day 1",
    "rules": "The rules in force, as `--rules` takes them",
    "purse": "The party's common `coins`, in coppers, its `items` and its `things`",
    "creatures": "Everybody at the table, in order of joining",
    "dungeon": "[The dungeon](programs.md#the-players-json) that the party is in, or `null`",
    "place": "The name of the place or dungeon that the party is in, or `null`",
}
CREATURE_KEYS = {
    "name": "Its label, such as `Ork 2`",
    "side": "`party`, `enemy` or `neutral`",
    "hp": "Hit points left",
    "max_hp": "Hit points when unhurt",
    "shadow": "Shadow damage",
    "status": "`up`, `out` or `dead`",
    "conditions": "Their English names, and the GM's own labels",
    "bleeding_dice": "The k6s that it loses each round",
    "bleeding_fixed": "The hit points that it loses each round besides",
    "mana": "Mana left",
    "max_mana": "The most mana that it can have",
    "mobility": "After load",
    "weapon": "The English name of what is in hand",
    "attack": "ÚČ with that weapon, before wounds and situation",
    "damage": "Its útočnost",
    "defence": "OČ, before parry, a basic shield's +1, wounds and situation",
    "attack_now": "`attack`, with a worn ring, a borrowed shape or shrinking",
    "defence_now": "`defence`, likewise",
    "initiative": "This round's; 0 outside a fight",
    "actions": "Whole actions left this round",
    "gait": "How it is moving, under `movement`",
    "hex": "Where its token is, or `null`",
    "hidden": "Whether players cannot see it",
    "away": "Whether its player has left the table",
    "xp": "A character's experience, or what a monster is worth",
    "level": "A character's level, or a monster's viability dice, at least 1",
    "coins": "Its money, in coppers: 100 to 1 zl",
    "items": "The count of each thing but ready weapons, by its English name or in the GM's words",
    "things": "All it has: each `id`, `name`, `count`, `place` (`hand`, `worn` or `pack`) and `charges`",
}

_OPENING = """\
# Commands

<!-- Written by `python -m tests.generate`. Change the verbs or tests/manual.py, not this page. -->

Every word works in English and in Czech, in any letter case, with or without diacritics.
[Scripts and programs](programs.md#typing-a-line) explains shortened names, lists, `force` and `dice`.

In a usage, capitals are values, `[ ]` may be left out and `|` is a choice. Values come in the order
shown, and keywords after them in any order. A first `[WHO]` is mostly the active creature when left out.
"""
_PROGRAMS = """\
## Programs

`drd` alone opens the start screen, and `drd --version` prints the version. Every program takes `--help`, and
`--lang cs|en`, whose default follows the locale. The exit code is 0 when all went well, 1 after a refusal and
2 for a wrong option. An error is one plain message on standard error.
"""
_JSON = """\
## JSON

`drd state SAVE` prints the state. Values are the same in both languages, and later releases may
[add keys](compatibility.md). [The players' view](programs.md#the-players-json) has keys of its own.
"""
_RUN = """\
### `drd run`

It reads UTF-8 lines, and skips those that are blank or begin with `#`. It never asks: the console makes every
roll that `dice` does not give. Without `--json` it stops at the first refusal, and names the line.

With `--json` it answers each command with one line, once the command is on disk, and goes on past refusals.

| Key | Value |
|---|---|
| `ok` | Whether the command was accepted |
| `message` | Its log, or why it was refused |
| `state` | The state after it |
| `odds` | After `odds`: `hit`, `takedown` and `critical`, from 0 to 1, and `mean_damage`, a miss being 0 |
| `played` | The [lines that it played](programs.md#played-lines), each with its dice |
| `plan` | After `plan`: for each creature, the lines that it would play |

### `drd forecast --json`

| Key | Value |
|---|---|
| `fights`, `seed`, `encounter` | What was played |
| `win`, `loss`, `undecided`, `death` | Each a `chance` from 0 to 1, with its interval in `low` and `high` |
| `rounds`, `hp_lost` | Each a `mean` with `low` and `high`, and a `histogram` of counts by value |
| `party` | For each member its `name`, the chances `down` and `dead`, and `hp_lost` |
| `grade`, `advice` | `easy`, `fair` or `deadly`, and [how many enemies](rules/odds.md#advice) make it each |
"""


def _code(*texts):
    return ", ".join(f"`{text}`" for text in dict.fromkeys(texts) if text)


def _table(heads, rows):
    def row(cells):
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"

    return row(heads) + "|---" * len(heads) + "|\n" + "".join(map(row, rows))


def _topic(topic):
    rows = [
        (
            _code(verb.usage),
            _code(verb.word.said.czech, *verb.word.others),
            verb.summary + (f". Needs `{verb.needs}`" if verb.needs else ""),
            _code(verb.example),
        )
        for verb in topic.verbs
    ]
    return f"## {topic.title}\n\n" + _table(("Usage", "Czech, and other spellings", "Does", "Example"), rows)


def _words_of(kind):
    yield from getattr(kind, "words", ())
    for part in getattr(kind, "kinds", ()):
        yield from _words_of(part)


def _keywords():
    """A keyword may be translated differently after different verbs, so each pair names its own."""
    users = {}
    for verb in VERBS:
        words = [option.word for option in verb.options if option.word]
        words += [word for part in (*verb.slots, *verb.options) for word in _words_of(part.kind)]
        for word in words:
            users.setdefault((*word.said, *word.others), []).append(verb.name)
    places = {spellings: _code(*names) for spellings, names in users.items()}
    for words, place in (
        ((FORCE, DICE), "The end of a line"),
        (GROUPS, "WHO, TARGET"),
        (times._UNITS, "TIME, after a number"),
    ):
        places |= {(*word.said, *word.others): place for word in words}
    rows = [
        (_code(english), _code(czech), _code(*others), place)
        for (english, czech, *others), place in sorted(places.items())
    ]
    return "## Keywords\n\n" + _table(("English", "Czech", "Also", "In"), rows)


def _help(option):
    return " ".join(
        filter(None, [option.help, option.show_default and f"The default is `{option.default}`."])
    )


def _program(name):
    outer = click.Context(drd)
    program = drd.get_command(outer, name)
    context = click.Context(program, outer)
    arguments = program.collect_usage_pieces(context)[1:]
    options = [p for p in program.params if isinstance(p, click.Option) and p.name != "lang"]
    return [
        (_code(" ".join(["drd", name, *arguments])), "", " ".join(program.help.split())),
        *(("", _code(p.get_help_record(context)[0]), _help(p)) for p in options),
    ]


def page():
    subjects.load()
    language.use("en")
    titles = [*(topic.title for topic in TOPICS), "Keywords", "Programs", "JSON"]
    programs = [row for name in drd.list_commands(click.Context(drd)) for row in _program(name)]
    return "\n".join(
        [
            _OPENING,
            " ·\n".join(f"[{title}](#{anchor(title)})" for title in titles) + "\n",
            *map(_topic, topics_in()),
            _keywords(),
            _PROGRAMS,
            _table(("Program", "Option", "Does"), programs),
            _JSON,
            _table(("Key", "Value"), [(_code(key), text) for key, text in STATE_KEYS.items()]),
            _table(("Key of a creature", "Value"), [(_code(k), text) for k, text in CREATURE_KEYS.items()]),
            _RUN,
        ]
    )


def anchor(heading):
    """As GitHub makes it."""
    return "".join(c for c in heading.lower() if c.isalnum() or c in " -_").replace(" ", "-")


CRIB_PAGE = PAGE.with_name("crib.md")


def crib():
    """The last page of F1 begins with the same lines."""
    tables = []
    for name, heads in (("cs", ("Napiš", "Co udělá")), ("en", ("Type", "Does"))):
        language.use(name)
        tables.append(_table(heads, [(_code(line.shown), _(summary)) for line, summary in CRIB]))
    made = "<!-- Written by `python -m tests.generate`, from app/subjects/core/crib.py. -->"
    opening = "The twenty commands that an evening needs. F1, pressed twice, shows them too."
    return f"# A crib\n\n{made}\n\n{opening}\n\n{tables[1]}\n## Tahák\n\n{tables[0]}"
