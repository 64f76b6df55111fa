"""A creature's grammatical gender: the one that its sheet states, or else that of its name in Czech."""

import re
from functools import lru_cache

from engine.core.charts import Row
from engine.core.sheets import Gender
from engine.core.spelling import fold
from engine.core.state import Creature

_EXCEPTIONS: dict[Gender, str] = {
    "male": """
        lapka starosta sluha hrdina bandita vévoda vojvoda vladyka předseda družba pobuda nestyda
        kolega hrabě kníže markrabě páže honza jirka pepa franta kuba vojta standa ondra láďa
        jarda tonda míra béďa vláďa ferda nikita ilja""",
    "female": """
        myš saň laň veš zvěř smrt čeleď neteř máti paní stráž dagmar ester miriam ingrid
        rút karin kirké niké nefertiti arwen eowyn galadriel isabel abigail ráchel queen witch hag lady girl
        woman princess sorceress""",
    "neuter": """
        dítě děvče mládě kotě štěně kuře prase sele tele hříbě zvíře vlče dráče ptáče medvídě kůzle jehně
        oko tělo torzo světlo hejno stádo monstrum zlo zjevení embryo vejce srdce""",
}
"""Nouns and names whose endings mislead."""
_BY_WORD = {fold(word): gender for gender, words in _EXCEPTIONS.items() for word in words.split()}
_BY_ENDING: tuple[tuple[str, Gender], ...] = (
    (r"ista$", "male"),
    (r"(dlo|ivo|stvo|átko|íčko|iště)$|é$", "neuter"),
    (r"([aá]|ie|[iy]je|[ií]ce|yn[ěe]|ule|uše|ost|eň)$", "female"),
)


@lru_cache(maxsize=4096)
def gender_of_name(name: str) -> Gender:
    """Return the gender of a name's first noun, or of an adjective before it that shows one.

    >>> [gender_of_name(name) for name in ("Obří krysa 2", "Lapka s lukem", "Malé strašidlo", "Vrrk")]
    ['female', 'male', 'neuter', 'male']
    """
    words = re.findall(r"[^\W\d_]+", name.casefold())
    telling = (word for word in words if fold(word) in _BY_WORD or not word.endswith("í"))
    word = next(telling, "")
    by_ending = (gender for ending, gender in _BY_ENDING if re.search(ending, word))
    return _BY_WORD.get(fold(word)) or next(by_ending, "male")


def gender_of(creature: Creature) -> Gender:
    """The name that counts is its label, so that the grammar never betrays what a renamed monster is."""
    return creature.sheet.gender or gender_of_name(creature.label)


def is_feminine_form(written: str, row: Row) -> bool:
    """Whether a race or a class is written in the form for a woman, as `elfka` and `čarodějnice` are."""
    if fold(written) in (fold(row.name), fold(row.cs)):
        return False
    return fold(written) in map(fold, row.cs_forms[:1]) or gender_of_name(written) == "female"
