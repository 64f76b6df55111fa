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
        "folder.built_in": N_("Every session has {item} already, and this one has not changed it."),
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
        "form.known": N_(
            "The tables have “{text}” already. To change it, type its name after the command that opens this form."
        ),
        "form.made": N_("This session now has {item}. “keep {item}” stores it for every session."),
        "form.magic_base": N_("Name it without the bonus, and give that among the traits."),
        "form.needs_base": N_("Name the weapon, armour or shield that it is made from."),
        "form.required": N_("Fill this in."),
        "import.again": N_("“{text}” repeats a label; kept as a note."),
        "import.as_attack": N_("With no attack number, “{text}” is read as the attack {value}."),
        "import.as_defence": N_("With no defence number, “{text}” is read as the defence {value}."),
        "import.as_viability": N_("“{text}” is read as the viability {value}."),
        "import.bad_count": N_("“{text}” is not a count from 1 to {limit}, so one comes; kept as a note."),
        "import.bonus_as_score": N_("“{text}” gives only a bonus; the lowest score that has it is {value}."),
        "import.effect": N_("Its effect is read as “{effect}”, from: {text}"),
        "import.level_column": N_("The column “{text}” is not read."),
        "import.magic_weapon": N_("By “{text}” it wounds as a magic weapon."),
        "import.no_effect": N_("No effect is read from its words. The console asks when it is first used."),
        "import.uneven_levels": N_(
            "Line {line} of the table of levels does not have one figure for each column."
        ),
        "import.usual_breed": N_("“{text}” names no breed, so it is a war dog."),
        "import.usual_range": N_("It has no range, so it reaches {count} fm, which is our figure."),
        "import.whose_levels": N_(
            "Refused: write the name of the class on the line above this table of levels."
        ),
        "import.worn": N_("“{text}” is worn, and read as “{effect}”."),
        "import.worn_unsaid": N_("“{text}” is worn. The sheet does not say what it does; “effect” can."),
        "import.columns": N_("“{text}” does not have one value for each column; kept as a note."),
        "import.count": N_("There are {count} of them."),
        "import.date": N_(
            "“{text}” looks like a date that a spreadsheet made of a fraction; kept as a note. Format the column as text."
        ),
        "import.empty": N_("There is no stat block in it."),
        "import.footnote": N_("The mark after “{text}” is left out, and its footnote plays no part."),
        "import.gold": N_("“{text}” names no coin, so {value} is read as gold."),
        "import.hoard": N_(
            "“{value}” is read as the hoard of a lair, which no one monster carries; kept as a note."
        ),
        "import.in_order": N_("“{text}” is read in the order STR, DEX, CON, INT, CHA."),
        "import.known": N_("It changes a row that the tables have: {item}."),
        "import.launcher": N_("By its name it shoots rather than is thrown, once a round."),
        "import.letters": N_(
            "“{text}” has kinds of harm that these rules lack, which play no part; kept as a note."
        ),
        "import.long_block": N_("The block at line {line} has more than {limit} lines."),
        "import.loose": N_("“{text}” has no known label; kept as a note."),
        "import.many_things": N_("Refused: the sheet lists more than {limit} things."),
        "import.misspelt": N_("The label of “{text}” is read as “{value}”."),
        "import.no_attack": N_("No attack could be read, so it has none."),
        "import.no_damage": N_("No damage could be read, so it is 0."),
        "import.no_defence": N_("No defence could be read, so it is 0."),
        "import.no_figures_read": N_(
            "Refused: none of the block's figures is understood as viability, hp, attack or defence. Write them as in: Žvt 2, ÚČ 4/+1, OČ 3"
        ),
        "import.no_key": N_("“{text}” has no place on a sheet; kept as a note."),
        "import.no_length": N_("No length or ranges could be read, so it reaches 1 fathom."),
        "import.no_level": N_("No level could be read, so it is 1."),
        "import.no_mana": N_("No cost in mana could be read from the text."),
        "import.no_name": N_("The block has no name, so it is called “{text}”."),
        "import.no_numbers": N_("Refused: the block has no number for viability, attack or defence."),
        "import.no_quality": N_("Refused: the armour's quality could not be read."),
        "import.no_strength": N_("Refused: the weapon's strength could not be read."),
        "import.no_viability": N_("No viability could be read, so it is 1."),
        "import.not_csv": N_(
            "Line {line} is not valid CSV: {cause}. Look for a quotation mark that is not closed."
        ),
        "import.not_one_monster": N_("“{text}” is not the stat line of one monster."),
        "import.only_hp": N_("It has fixed hp; where a rule asks for its viability, that counts as 1."),
        "import.other_bonus": N_(
            "In “{text}” the bonus is not the one that the table gives the score; {value} is used."
        ),
        "import.other_game": N_(
            "Refused: this looks like another game's ({name}), whose figures do not fit Dračí doupě."
        ),
        "import.part_as_hp": N_("“{text}” is read as {value} hp; the whole line is kept as a note."),
        "import.partly": N_("“{text}” is read as {value}; the whole line is kept as a note."),
        "import.plain_shield": N_(
            "“{text}” is read as an ordinary shield. Write a magic one by its name among the armour."
        ),
        "import.ranges": N_("The ranges {value} are taken from the weapon table: {item}."),
        "import.renamed": N_("The name is taken or too long, so it is called “{text}”."),
        "import.routine": N_("Attacks separated by commas are read as made in one round: {value}."),
        "import.score_as_bonus": N_(
            "“{text}” has no sign, so it is read as a score, whose bonus is {value}."
        ),
        "import.sheet_lacks": N_("Refused: a character also needs {text}."),
        "import.sheet_unread": N_("Refused: the character's {text} is not understood."),
        "import.shifted": N_(
            "Refused: the row has more cells than the header. Put quotation marks around a value that holds the separator."
        ),
        "import.stray": N_("“{text}” belongs to no row."),
        "import.sum": N_(
            "“{text}” does not add up. The printed {value} is used, and the line is kept as a note."
        ),
        "import.too_long": N_("An import holds at most {limit} lines."),
        "import.too_many": N_("An import holds at most {limit} creatures, spells and things."),
        "import.too_wide": N_("A table holds at most {limit} columns."),
        "import.treasure": N_(
            "In the treasure, “{value}” is not understood; the whole line is kept as a note."
        ),
        "import.uneven": N_(
            "Refused: the row's figures do not match the header's columns. Write a dash for an empty cell."
        ),
        "import.habits": N_("These are not habits that “auto” can obey, so they stay a note."),
        "import.unknown_spell": N_("“{text}” is in no table of spells yet. It stays on the sheet."),
        "import.unknown_thing": N_("“{text}” is in no table; kept among the character's things."),
        "import.kept_from_players": N_(
            "“{text}” may not be meant for the players, so it is kept as your note."
        ),
        "import.dark": N_("“{text}” is not understood as light, so the room is dark."),
        "import.unread": N_("“{text}” is not understood; kept as a note."),
        "import.vague_count": N_(
            "“{text}” gives no fixed count, so one comes unless you give another; kept as a note."
        ),
        "import.vulnerability": N_(
            "In “{text}”, “{words}” is not understood. It is hurt by {value}; kept as a note."
        ),
        "import.weapon": N_("The attack {value} is worked out from the weapon table: {item}."),
        "import.worked_out": N_("“{text}” is worked out from the scores and the gear; kept as a note."),
    }
)


untold(OwnRowsSeen)
