"""Words for typed lines, dice, files and saves."""

from app.text.glossary import MESSAGES, TERMS
from app.text.language import N_

MESSAGES.update(
    {
        "carrying.exists": N_(
            "{path} already exists. --from needs a new file; without it, this one is resumed."
        ),
        "history.nothing_to_redo": N_("There is nothing to redo."),
        "history.nothing_to_undo": N_("There is nothing to undo."),
        "rules.cannot_drop": N_("“{item}” cannot be switched off. Choose another in its place."),
        "rules.needs": N_("“{item}” does not work without “{needed}”."),
        "rules.off": N_("This belongs to “{item}”, which is off. Switch it on with: rules +{item}"),
        "rules.setting_range": N_("“{item}” runs from {low} to {high}."),
        "command.ambiguous": N_("“{text}” could be: {matches}."),
        "command.empty": N_("Type a command. “help” lists them."),
        "command.missing": N_("“{verb}” still needs: {what}."),
        "command.not_added": N_("{text} is in this place, but not at the table yet. First: {line}"),
        "command.needs_console": N_("This works only in the console."),
        "command.no_party": N_(
            "No loaded character is missing from the table. Load a party with “load FILE”, or make one with “new character”."
        ),
        "command.answered": N_("That has been answered already."),
        "command.waiting": N_("Another command is waiting for dice. Answer it, or cancel it first."),
        "command.keyword_taken": N_(
            "“{text}” at the end was taken as the keyword. If it is part of the name, put the name in quotes."
        ),
        "command.group_word": N_("“{text}” is also the word for a group, and now means only this creature."),
        "command.not_in_group": N_("Nobody here belongs to “{text}”."),
        "command.one_only": N_("Only one creature can be named here, and “{text}” is several."),
        "command.rule_value": N_("“{text}” needs a whole number after an equals sign."),
        "command.unknown_rule": N_("There is no rule set, module or setting “{text}”."),
        "command.not_utf8": N_("The line is not UTF-8 text. Save the script as UTF-8."),
        "dice.face_count": N_("That is not the right number of faces for {dice}."),
        "dice.one_total": N_("Give either the faces, or one total after an equals sign."),
        "command.too_long": N_("A line holds at most {limit} characters."),
        "command.twice": N_("“{text}” is given twice, or contradicts an earlier word."),
        "command.unexpected": N_("“{verb}” does not understand “{text}” there."),
        "command.unclear": N_("This is taken for the command {verb}, but its words do not fit."),
        "command.unread": N_("What goes with “{text}” is not understood."),
        "command.name_in_a_thing": N_(
            "“{text}” names somebody at the table. If all of it is the name of a thing, put it in quotes."
        ),
        "command.named_after": N_("“{text}” is a new thing of that name. It is taken from nobody."),
        "command.unfit": N_("“{text}” does not fit here. Expected: {what}."),
        "command.unknown": N_("There is no command “{text}”."),
        "command.unknown_creature": N_("Nobody called “{text}” is at the table."),
        "command.unknown_sheet": N_(
            "No character or monster is called “{text}”. To make one up, give its numbers: add {text} hp 8 attack 3 defence 2"
        ),
        "command.number_range": N_("{what} runs from {low} to {high}."),
        "command.crashed": N_(
            "An unexpected error stopped this command. Nothing has changed; the details are in {path}."
        ),
        "dice.impossible": N_("{dice} cannot show {number}."),
        "dice.impossible_total": N_("{dice} with {modifier} cannot come to {number}."),
        "dice.left_over": N_("The command needs fewer rolls ({needed}). Left over: {numbers}."),
        "dice.multiplier": N_(
            "Dice can be multiplied by 1 to {limit}, and a number has at most nine digits."
        ),
        "dice.no_such_die": N_("There is no such die: {text}."),
        "command.two_readings": N_("This can be read in several ways: {matches}"),
        "dice.k66": N_("That was one die with 66 sides. For two k6 as digits, roll k6x10+k6."),
        "dice.not_a_roll": N_(
            "“{text}” is not a roll. Give the faces or their sum, =14 for a total with modifiers, or - for the console."
        ),
        "dice.roll_again": N_("{dice} cannot end on {number}: a six is rolled again and added."),
        "dice.too_many": N_("A roll has at most {count} dice of at most {sides} sides."),
        "dice.unreadable": N_(
            "“{text}” is not a number or dice. Try 7, 2k6+1, k6+k8, (k6+2)x10, k6+ or 3-8."
        ),
        "tables.newest": N_("This session plays with the newest built-in figures."),
        "tables.outdated": N_(
            "This session keeps the figures that it began with. “tables” lists the newer ones, and “tables update” takes them."
        ),
        "sheet.viability": N_("“{text}” is not a viability. Try 2, 3+1 or 1/2."),
        "content.bad_name": N_("A name has from 1 to {limit} characters."),
        "content.cannot_replace": N_(
            "“{text}” cannot be replaced whole, or the file gives no rows for it. Leave it out of “replace”, and its rows are overridden one by one."
        ),
        "content.empty": N_("The file holds no creatures and no tables."),
        "content.in_use": N_("The replaced table would lack “{text}”, which this sheet uses."),
        "content.key_twice": N_("“{text}” is given twice."),
        "content.missing_key": N_("Missing: {text}."),
        "content.not_a_flag": N_("“{text}” is neither true nor false."),
        "content.not_a_number": N_("“{text}” is not a whole number."),
        "content.not_a_table": N_("“{text}” is not a table of names and values."),
        "content.not_an_attack": N_(
            "“{text}” is not an attack. Give its name and attack/damage/parry, such as: sabre 5/+1/-1"
        ),
        "content.not_rising": N_("It takes {count} numbers, from the smallest up."),
        "content.not_text": N_("“{text}” should be text."),
        "content.not_toml": N_("Line {line} is not valid TOML: {cause}."),
        "content.out_of_range": N_("{text} is not between {low} and {high}."),
        "content.row_twice": N_("The file gives this name twice."),
        "content.unknown_key": N_("Unknown key “{text}”."),
        "content.unknown_value": N_("Unknown value “{text}”."),
        "content.wrong_count": N_("It takes {count} values."),
        "file.missing": N_("There is no file {path}."),
        "file.not_text": N_("{path} is not text in UTF-8, UTF-16 or Windows-1250."),
        "file.too_large": N_("{path} is larger than {limit} MB."),
        "file.unreadable": N_("{path} cannot be read: {cause}."),
        "save.bad_entry": N_(
            "{path} is damaged at line {line}: entry {entry} is missing, out of order or not closed. The file was left as it is."
        ),
        "save.bad_header": N_(
            "{path} is damaged: its [session] table is incomplete. The file was left as it is."
        ),
        "save.bad_text": N_("The line holds characters that cannot be saved, so the command did not happen."),
        "save.bad_value": N_("This cannot be saved ({cause}), so the command did not happen."),
        "save.changed": N_(
            "Another program has changed {path}, so the command did not happen. “saveas FILE” carries on in a new file."
        ),
        "save.damaged": N_("{path} is damaged at line {line}: {cause}. The file was left as it is."),
        "save.disk_full": N_(
            "The disk is full, so nothing was written to {path} and the command did not happen."
        ),
        "save.empty": N_("{path} is empty."),
        "save.exists": N_("{path} already exists."),
        "save.folder": N_("{path} is a folder."),
        "save.foreign": N_("{path} is not a drd save in UTF-8. The file was left as it is."),
        "save.locked": N_("Another console has {path} open."),
        "save.missing": N_("There is no save {path}."),
        "save.newer": N_(
            "{path} comes from a newer drd (format {format}; this one reads up to {supported}). The file was left as it is."
        ),
        "save.no_entry": N_("{path} has entries 0 to {last}."),
        "save.no_folder": N_("The folder for {path} does not exist."),
        "save.not_utf8": N_(
            "{path} is not UTF-8 at line {line}. If an editor saved it as Windows-1250, save it again as UTF-8."
        ),
        "save.read_only": N_("{path} cannot be written, so the command did not happen."),
        "save.removed": N_(
            "{path} has been removed, so the command did not happen. “saveas FILE” carries on in a new file."
        ),
        "save.replaced": N_(
            "Another file has taken the name {path}, so the command did not happen. “saveas FILE” carries on in a new file."
        ),
        "save.senseless": N_("{path} is damaged in entry {entry}: {cause}. The file was left as it is."),
        "save.setup_ignored": N_(
            "The session already exists, so --rules and --seed were not applied. Use the “rules” command."
        ),
        "save.stray_key": N_(
            "{path} is damaged at line {line}: “{key}” does not belong there. The file was left as it is."
        ),
        "save.too_large": N_("{path} has reached the limit of {limit} MB."),
        "save.torn": N_("The last entry of {path} was cut off in mid-write. Everything before it is whole."),
        "save.torn_set_aside": N_(
            "The last entry was cut off in mid-write and has been set aside in {path}. Everything before it is whole."
        ),
        "save.unreadable": N_("{path} cannot be read: {cause}."),
        "save.write_failed": N_("Writing to {path} failed ({cause}), so the command did not happen."),
        "command.no_terminal": N_("This needs a terminal. For scripts there is “drd run”."),
        "command.display_crashed": N_(
            "The screen met an unexpected error. The save is whole; the details are in {path}."
        ),
        "history.amend_what": N_(
            "Name the entry and what it should be: “amend 12 COMMAND” or “amend 12 cancel”."
        ),
        "history.gone": N_("{name} is not there any more."),
        "history.no_change": N_("Entry {number} says that already."),
        "history.no_entry": N_("There is no entry {number}: the latest is {last}."),
        "history.not_a_command": N_(
            "Entry {number} is an undo, a redo or a correction. Amend the command that it is about."
        ),
        "history.not_a_move": N_("“{text}” is not a move in the game, so it cannot take an entry's place."),
        "history.nothing_to_amend": N_("There is nothing to amend yet."),
        "history.not_in_effect": N_("Entry {number} is not in effect: it has been undone or cancelled."),
        "save.unknown_name": N_(
            "{path} is damaged in entry {entry}: “{name}” is missing or unknown. The file was left as it is."
        ),
    }
)

TERMS.update(
    {
        "str": N_("STR"),
        "dex": N_("DEX"),
        "con": N_("CON"),
        "int": N_("INT"),
        "cha": N_("CHA"),
        "party": N_("party"),
        "enemy": N_("enemies"),
        "neutral": N_("neutral"),
        "up": N_("fit"),
        "out": N_("out"),
        "dead": N_("dead"),
        "other dice": N_("other dice"),
        "gm": N_("GM"),
    }
)
