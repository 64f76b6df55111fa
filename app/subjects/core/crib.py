"""The twenty commands that an evening needs, for F1 and for a page to print."""

from app.commands.grammar import Said
from app.text.language import N_

CRIB = (
    (Said("add goblin x3", "přidej skřet x3"), N_("Bring in monsters, or your party")),
    (Said("enter", "vstup"), N_("Go into the dungeon")),
    (Said("go 4", "jdeme 4"), N_("Walk to a room")),
    (Said("read", "přečti"), N_("Read the room's text to the players (^R)")),
    (Said("search", "hledej"), N_("Look for secret doors, traps and treasure")),
    (Said("door", "dveře"), N_("Force the nearest locked door")),
    (Said("light Vorok", "rozsviť Vorok"), N_("Light a torch")),
    (Said("fight", "boj"), N_("Start a fight. Then Enter plays each turn")),
    (Said("a g2", "u s2"), N_("The active creature attacks Goblin 2")),
    (Said("cast blue bolts g2", "sešli modré blesky s2"), N_("It casts a spell")),
    (Said("auto enemies", "hraj nepřátelé"), N_("The monsters play their own turns (^G)")),
    (Said("finish", "uzavři"), N_("End the fight, with loot and experience")),
    (Said("hurt Vorok k6", "zraň Vorok k6"), N_("Wound somebody; “heal” does the opposite")),
    (Said("check Vorok dex 7", "ověř Vorok obr 7"), N_("Roll an attribute against a number")),
    (Said("give Vorok rope, 5 zl", "dej Vorok lano, 5 zl"), N_("Hand out things; also “buy” and “sell”")),
    (Said("camp", "táboř"), N_("Sleep the night; “lodge 3 days” at an inn")),
    (Said("note Vorok owes us", "poznámka Vorok dluží"), N_("A note for the GM; “notes” lists them")),
    (Said("seats", "telefony"), N_("Put the players' sheets on their phones")),
    (Said("look bleeding", "najdi krvácení"), N_("Look up any rule, spell or monster")),
    (Said("undo", "zpět"), N_("Take back the last command (^Z)")),
)
