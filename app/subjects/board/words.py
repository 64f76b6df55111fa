"""Words for the map."""

from app.text.glossary import MESSAGES, RULES, TERMS
from app.text.language import N_

RULES.update({"map": N_("map")})

MESSAGES.update(
    {
        "map.cannot_close": N_("{who} cannot get within reach of {target} in one move: {item}."),
        "map.door": N_("The door at {text} is shut."),
        "map.no_room": N_("There is no room for everybody there."),
        "map.no_token": N_("{who} is not on the map. Use “place”."),
        "map.none": N_("There is no map. Lay one out with: map 16 10"),
        "map.not_a_hex": N_("“{text}” is not a hex. A hex is a column letter and a row number, such as c4."),
        "map.one_at_a_time": N_("Only one creature can move to a hex."),
        "map.outside": N_("{text} is off the map, which runs from a1 to {last}."),
        "map.taken": N_("{who} is on {text}."),
        "map.token_stays": N_("No hex was given, so the token stays where it is: {who}."),
        "map.too_far": N_("{who} finds no free way to {text} within this move's reach of {fathoms}."),
        "map.too_large": N_("A map has at most {columns} columns and {rows} rows."),
        "map.wall": N_("{text} is a wall."),
        "map.wall_between": N_("A wall or a door stands between {who} and {target}."),
    }
)

TERMS.update(
    {
        "east": N_("east"),
        "northeast": N_("northeast"),
        "northwest": N_("northwest"),
        "west": N_("west"),
        "southwest": N_("southwest"),
        "southeast": N_("southeast"),
    }
)
