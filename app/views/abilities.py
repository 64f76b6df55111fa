"""A monster's ability in a few words."""

from app.language import either
from app.words.glossary import key_name, name_of, signed, term
from engine.core.abilities import Ability
from engine.core.charts import Rulebook


def ability_notes(book: Rulebook, ability: Ability, uses: str) -> list[str]:
    """A trap as the rulebook writes one: attribute, danger, and the damage when lucky and unlucky."""
    trap = " + ".join(term(book, tested) for tested in ability.trap)
    damage = f"{ability.lucky or 0}/{ability.unlucky}" if trap else str(ability.unlucky)
    notes = [
        f"{trap} {ability.danger}" if trap else "",
        f"{key_name('attack')} {ability.attack}/{signed(ability.damage)}"
        if ability.attack is not None
        else "",
        damage if ability.unlucky else "",
        name_of(book, ability.condition),
        uses if ability.uses else "",
        either(ability.text, ability.text_cs),
    ]
    return list(filter(None, notes))
