"""Words for prepared encounters, the GM's data folder and the importer."""

from app.language import N_
from app.words.glossary import MESSAGES

MESSAGES.update(
    {
        "encounter.nobody": N_("An encounter needs creatures, each with either a name or a sheet."),
        "encounter.no_map": N_('Hexes need a map. Give its size, such as: map = "16x10"'),
        "encounter.spare_hexes": N_("A group has more hexes than creatures."),
    }
)
