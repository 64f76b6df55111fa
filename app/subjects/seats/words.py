"""Words for seats, and their lines in the GM's log."""

from app.log.story import Story, tells
from app.text.glossary import MESSAGES
from app.text.language import N_, _
from engine.seats.messages import MessageSent

MESSAGES.update(
    {
        "seats.not_serving": N_(
            "Nothing is being served. In the console, “seats on” starts it; “drd run” needs --serve."
        ),
        "seats.renew_whom": N_(
            "Only “seats renew” takes a name, and it needs one: a character's, or “table”."
        ),
        "seats.no_seat": N_("{text} is no character of the party, and has no link."),
        "seats.port_in_use": N_(
            "Port {port} is in use, perhaps by another drd. Close that, or give --serve another port."
        ),
        "seats.cannot_listen": N_("Cannot listen at {text}: {cause}."),
        "seats.address_gone": N_(
            "This computer no longer has the address {text}, so nothing is served. “seats on” now serves on all its networks."
        ),
        "seats.cannot_keep": N_("The links cannot be kept in {path}: {cause}."),
        "seats.nobody_waits": N_("No player's command is waiting."),
        "seats.only_looking": N_("This link only looks."),
        "seats.absent": N_("Your character is not with the party now."),
        "seats.not_your_turn": N_("It is not your turn."),
        "seats.fallen": N_("Your character cannot act now. You can still write to the GM."),
        "seats.no_command": N_("There is no such command. Choose on the Act tab, or write to the GM."),
        "seats.not_yours": N_("A phone acts only for its own character."),
        "seats.for_the_gm": N_("That is for the GM to say. Write to the GM instead."),
        "seats.not_owned": N_("You do not have this: {item}."),
        "seats.no_giver": N_("You can give only what is yours. End the line with “from {who}”."),
        "seats.party_moves": N_("Outside a fight the GM moves the party."),
        "seats.withheld": N_("That cannot be done now. The GM can tell you more."),
        "seats.no_total": N_("Type what the dice show, and no total."),
        "seats.one_at_a_time": N_("Your last command is still waiting."),
        "seats.done_already": N_("That has been done already."),
        "seats.declined": N_("The GM has not let that through."),
        "seats.bad_request": N_("The request must be a JSON object with a text under “{what}”."),
        "seats.too_large": N_("A request may have at most {limit} bytes."),
        "seats.too_fast": N_("Too many requests. Wait a moment."),
        "seats.too_many_pages": N_("This link is open on {limit} pages already."),
    }
)


@tells(MessageSent)
def _message(story: Story, event: MessageSent) -> None:
    template = {
        "declare": _("{who}: “{text}”"),
        "confide": _("{who}, to the GM alone: “{text}”"),
        "whisper": _("To {who} alone: “{text}”"),
    }[event.manner]
    story.say(template, "typed", who=story.name(event.who), text=event.text)
