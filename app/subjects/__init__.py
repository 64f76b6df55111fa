"""The one list of the subjects. Each has a folder here, named as in the engine, with some of these files:

    words.py    sentences for its refusals and notices, and names for its terms
    log.py      its events in the GM's log
    sheet.py    its part of a creature's row and sheet
    public.py   what the players are told of it, and nothing else
    verbs.py    its commands, as a `TOPIC`

A small subject keeps its log and sheet in `words.py`, and a house rule has all five in one file.
"""

from functools import cache
from importlib import import_module

SUBJECTS = {
    "core": "words log verbs review_verbs key_verbs",
    "creatures": "words log sheet public roster_verbs verbs",
    "board": "words log verbs",
    "turns": "words log public verbs move_verbs",
    "combat": "words log sheet public verbs",
    "house": "bleeding situations movement ramming lunge arms shields shooting",
    "belongings": "words log sheet public verbs",
    "characters": "words log sheet public verbs",
    "adventuring": "words log sheet public verbs evening_verbs",
    "magic": "words log sheet public verbs",
    "alchemy": "words log sheet public verbs",
    "secrecy": "words log sheet public verbs",
    "stunts": "log verbs roll_verbs",
    "encounters": "words log verbs",
    "dungeon": "words log public verbs",
    "places": "words verbs",
    "campaign": "words log sheet public verbs",
    "seats": "words public verbs",
    "lookup": "words verbs",
    "tactics": "words log sheet verbs",
    "odds": "words verbs",
    "upgrades": "log public",
}


@cache
def load() -> None:
    """Have every subject register its words, tellers and verbs."""
    from app.commands import verb_table  # A worker process imports this package, and needs none of that.

    files = [
        import_module(f"{__name__}.{s}.{name}") for s, names in SUBJECTS.items() for name in names.split()
    ]
    verb_table.fill(file.TOPIC for file in files if hasattr(file, "TOPIC"))
