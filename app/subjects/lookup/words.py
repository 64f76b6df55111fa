"""Words for looking things up."""

from app.text.glossary import MESSAGES
from app.text.language import N_

MESSAGES.update({"lookup.nothing": N_("Nothing in the rules is called “{text}”.")})
