"""Words for dungeons."""

from app.text.glossary import MESSAGES, TERMS
from app.text.language import N_

MESSAGES.update(
    {
        "doors.already": N_("That cannot be done to the door at {text} as it is."),
        "doors.no_hands": N_("{who} has no hands for a door."),
        "doors.no_key": N_(
            "The door at {text} needs a key, and {who} has none. “door” forces it, and a thief may “try” the lock."
        ),
        "doors.none_at": N_("There is no door at {text}."),
        "doors.none_near": N_("There is no such door near {who}."),
        "doors.too_far": N_("{who} is not at the door at {text}."),
        "dungeon.come_in_a_fight": N_(
            "They are still in their room. Once there is a fight, they come to it."
        ),
        "dungeon.cut_off": N_("{who} cannot get to the others, and stays behind."),
        "dungeon.empty": N_("It needs a plan or a room."),
        "dungeon.in_corridor": N_("The party is in no room. Name one by its number."),
        "dungeon.inside": N_("The party is already there: {item}."),
        "dungeon.knows_the_trap": N_("{who} knows of the trap at {text}, and steps over it."),
        "dungeon.nameless": N_("Each group of creatures needs either a name or a sheet."),
        "dungeon.no_level": N_("There is no level {level}."),
        "dungeon.no_plan": N_("Hexes need a plan."),
        "dungeon.no_room": N_("There is no room {text}."),
        "dungeon.no_known_trap": N_("No armed trap has been found here."),
        "dungeon.no_trap": N_("There is no armed trap there."),
        "dungeon.no_way": N_("The party knows of no way there."),
        "dungeon.none": N_(
            "No dungeon is loaded. “load FILE” brings one in, and “drd demo dungeon” shows one."
        ),
        "dungeon.not_of_the_party": N_("{who} is not of the party."),
        "dungeon.nothing_to_find": N_("There is nothing of the kind left to find here."),
        "dungeon.nothing_to_read": N_("Room {text} has no text for the players."),
        "dungeon.only_rooms": N_("This level has no plan, so name a room."),
        "dungeon.displaced": N_("The new plan has no place for {who} there. The token is now at {text}."),
        "dungeon.level_gone": N_(
            "{item} no longer has the level “{text}”, and what happened there is forgotten."
        ),
        "dungeon.room_gone": N_("{item} no longer has room {text}, where the party has been."),
        "dungeon.outside": N_("The party is in no dungeon. Use “enter”."),
        "dungeon.rock": N_("There is rock in the way."),
        "dungeon.room_twice": N_("Room {room} is keyed twice."),
        "dungeon.shut_out": N_("Wandering monsters go by, with no way to the party."),
        "dungeon.there_already": N_("The party is there already."),
        "dungeon.too_many_levels": N_("A dungeon has at most {limit} levels."),
        "dungeon.too_many_rooms": N_("A level has at most {limit} rooms."),
        "dungeon.trap_nowhere": N_("A trap needs either a hex in “at” or a number in “room”."),
        "dungeon.traps_in_room": N_("Room {room} has two traps with no hex. Give one of them a hex."),
        "dungeon.treasure_trapped": N_(
            "A trap guards the treasure. Unless it is disarmed (a thief's “try”, or “disarm”), it springs on whoever takes it (“loot WHO”)."
        ),
        "onepage.bad_part": N_("This is not a whole One Page Dungeon: “{text}” is missing or malformed."),
        "onepage.not_json": N_("Line {line}, column {column} is not valid JSON: {cause}."),
        "plan.bad_number": N_(
            "Line {line}, column {column}: a room's number runs from 1 to {high}, and {text} does not."
        ),
        "plan.creature_in_rock": N_(
            "Line {line}, column {column}: {name} of room {room} is at {text}, which is not floor."
        ),
        "plan.no_door": N_(
            "Line {line}, column {column}: the key has a door at {text}, and the plan has none."
        ),
        "plan.no_floor": N_("The plan has no floor."),
        "plan.no_number": N_("Room {room} has a key, but its number is not in the plan."),
        "plan.no_stairs": N_(
            "Line {line}, column {column}: the key has stairs at {text}, and the plan has none."
        ),
        "plan.no_way_in": N_("Line {line}, column {column}: room {room} has no way in."),
        "plan.number_twice": N_("Line {line}, column {column}: the number {room} is in the plan twice."),
        "plan.stray": N_(
            "Line {line}, column {column}: “{text}” is not a sign of a plan. These are: # . + L S ' ^ < > @ and digits."
        ),
        "plan.trap_in_rock": N_("Line {line}, column {column}: the trap at {text} is in rock."),
        "plan.two_entrances": N_("Line {line}, column {column}: the plan has a second @."),
    }
)

TERMS.update(
    {
        "closed doors": N_("closed doors"),
        "search": N_("search"),
        "the lock": N_("the lock"),
        "mechanism": N_("the mechanism"),
    }
)
