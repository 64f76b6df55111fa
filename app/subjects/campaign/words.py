"""Words for notes, people and the chain of evenings."""

from app.text.glossary import MESSAGES, TERMS
from app.text.language import N_

MESSAGES.update(
    {
        "notes.none": N_("There is no note yet. Type its text after the verb."),
        "notes.pinned": N_("“{text}” is an open thread already."),
        "notes.past": N_("That time has passed already."),
        "notes.no_such": N_("No note, and nothing in the party's record, has “{text}” in it."),
        "notes.no_time": N_("“{text}” is no time. Type it as 2 days, 18:30, day 5 or day 5 18:30."),
        "record.public": N_("The party's record is always public. Keep a secret in a note."),
        "record.no_text": N_("Type what is to be recorded, as in: record quest Find the miller"),
        "people.namesake": N_(
            "Another {who} is remembered already. Give this one a name first, with “edit”."
        ),
        "campaign.missing": N_(
            "The earlier evening, {path}, is not there. This one is intact, but you cannot look further back."
        ),
        "campaign.other": N_(
            "{path} is no longer the evening that came before. This one is intact, but you cannot look further back."
        ),
        "campaign.loop": N_(
            "The evenings follow each other in a loop at {path}, so you cannot look further back."
        ),
        "campaign.fork": N_("{path} follows the same evening. From here the two go their own ways."),
        "campaign.no_character": N_("“{text}” is no character of the party, which has: {choices}"),
    }
)
TERMS.update({"quest": N_("quest"), "clue": N_("clue"), "debt": N_("debt")})
