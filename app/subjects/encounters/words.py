"""Words for prepared encounters, the GM's data folder and the importer."""

from app.log.story import untold
from app.text.glossary import MESSAGES
from app.text.language import N_
from engine.encounters.keeping import OwnRowsSeen

MESSAGES.update(
    {
        "encounter.empty_table": N_("There are no enemies at the table to keep as an encounter."),
        "encounter.not_found": N_("No monster, character or encounter is called “{text}”."),
        "encounter.nobody": N_("An encounter needs creatures, each with either a name or a sheet."),
        "encounter.no_map": N_('Hexes need a map. Give its size, such as: map = "16x10"'),
        "encounter.spare_hexes": N_("A group has more hexes than creatures."),
        "folder.broken": N_("A file in your data folder is left out. {cause}"),
        "folder.exists": N_("“{text}” is already kept in {path}. Add “replace” to write over it."),
        "folder.kept": N_("Kept for every session in {path}"),
        "folder.needs": N_(
            "It needs “{text}”, which only this session has. Put the file that brings it into your data folder first."
        ),
        "folder.press_again": N_("“{text}” is already kept in {path}. Press F4 again to write over it."),
        "folder.replaces": N_(
            "A file in the data folder cannot replace a whole table. Bring it in with --load."
        ),
        "folder.shared_file": N_(
            "“{text}” is already in {path}, among other rows. Edit it there, or keep this one under another name."
        ),
        "folder.unwritable": N_("{path} cannot be written: {cause}."),
        "import.again": N_("“{text}” repeats a label; kept as a note."),
        "import.columns": N_("“{text}” does not have one value for each column; kept as a note."),
        "import.date": N_(
            "“{text}” looks like a date that a spreadsheet made of a fraction; kept as a note. Format the column as text."
        ),
        "import.empty": N_("There is no stat block in it."),
        "import.letters": N_(
            "“{text}” has kinds of harm that these rules lack, which play no part; kept as a note."
        ),
        "import.loose": N_("“{text}” has no known label; kept as a note."),
        "import.misspelt": N_("The label of “{text}” is read as “{value}”."),
        "import.no_attack": N_("No attack could be read, so it has none."),
        "import.no_defence": N_("No defence could be read, so it is 0."),
        "import.no_key": N_("“{text}” has no place on a sheet; kept as a note."),
        "import.no_name": N_("The block has no name, so it is called “{text}”."),
        "import.no_numbers": N_("Refused: the block has no number for viability, attack or defence."),
        "import.no_viability": N_("No viability could be read, so it is 1."),
        "import.not_csv": N_(
            "Line {line} is not valid CSV: {cause}. Look for a quotation mark that is not closed."
        ),
        "import.partly": N_("“{text}” is read as {value}; the whole line is kept as a note."),
        "import.ranges": N_("The ranges {value} are taken from the weapon table: {item}."),
        "import.renamed": N_("The name is taken or too long, so it is called “{text}”."),
        "import.routine": N_("Attacks parted by commas are read as made in one round: {value}."),
        "import.shifted": N_(
            "Refused: the row has more cells than the header. Put quotation marks around a value that holds the separator."
        ),
        "import.stray": N_("“{text}” belongs to no creature."),
        "import.sum": N_(
            "“{text}” does not add up. The printed {value} is used, and the line is kept as a note."
        ),
        "import.too_long": N_("An import holds at most {limit} lines."),
        "import.too_many": N_("An import holds at most {limit} creatures."),
        "import.too_wide": N_("A table holds at most {limit} columns."),
        "import.long_block": N_("The block at line {line} has more than {limit} lines."),
        "import.unread": N_("“{text}” is not understood; kept as a note."),
        "import.vulnerability": N_(
            "“{text}” has a word that the rules do not know, so everything but E and F hurts it; kept as a note."
        ),
        "import.weapon": N_("The attack {value} is worked out from the weapon table: {item}."),
    }
)


untold(OwnRowsSeen)
