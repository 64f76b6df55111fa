"""Words for places, and what happens there in the GM's log. The players are told of no table or offer."""

from app.log.story import Story, routine, tells, untold
from app.text.glossary import MESSAGES, row_name
from app.text.language import N_, _, either
from app.text.lines import Routine
from app.views.key import offer_in_words
from engine.core.events import Rolled
from engine.dungeon.stocking import RoomStocked
from engine.places.adding import AdditionsNoted
from engine.places.documents import DocumentRead, PictureShown
from engine.places.offers import TABLE_ROLL, Offer, Offered, TableRolled
from engine.places.parting import Parted
from engine.places.rereading import RowWithdrawn
from engine.places.road import Journeyed, WatchesSet
from engine.places.rows import PLACES, TABLES
from engine.places.visiting import Arrived

MESSAGES.update(
    {
        "places.face_twice": N_("Two rows of the table have the number {number}."),
        "places.names_itself": N_("The table “{item}” leads back to itself, and never to a result."),
        "places.no_offer": N_(
            "Nothing is on offer. A random table makes an offer, and so does a room's prose."
        ),
        "places.no_rows": N_("A table needs rows, for at most {limit} numbers."),
        "places.no_shop": N_("There is no shop here. “shop” and a name shows any shop of the adventure."),
        "places.no_watch": N_("Nobody keeps watch."),
        "places.nothing_to_read": N_("This place has no text for the players."),
        "places.on_watch": N_("{who} has the watch, and wakes the others."),
        "places.road_between": N_("{item} lies on the way there, and takes {days} d."),
        "places.road_ends": N_("The party has come to the end of this road."),
        "places.changed_elsewhere": N_(
            "{path} has been changed in another program, so it is not overwritten. ^R takes that change in."
        ),
        "places.unencodable": N_(
            "The file's encoding has no “{text}”. Take it out, or save the file as UTF-8 elsewhere."
        ),
        "places.no_document": N_(
            "No adventure has been imported. “import FILE” reads one, and “new adventure” starts one."
        ),
        "places.no_picture": N_(
            "“{text}” is no picture: a PNG, JPEG, GIF or WebP file of at most {limit} MB."
        ),
        "places.needs_corners": N_("Name two corners of the room, as in “room dig t14-x16”."),
        "places.room_made": N_("It is room {room}."),
        "places.additions_kept": N_("The rooms, names and traps that were added at the table stay."),
        "places.addition_lost": N_("What was added at the table has no place in the new key: {text}."),
        "places.a_line": N_("That is a line of hexes. “room dig {text}” digs a room."),
    }
)

untold(AdditionsNoted, DocumentRead, Journeyed, RoomStocked)


@tells(RowWithdrawn)
def _withdrawn(story: Story, event: RowWithdrawn) -> None:
    words = _("“{name}” is now called “{now}”") if event.now else _("“{name}” is no longer in the document")
    story.say(words, "dim", name=event.name, now=event.now)


@tells(PictureShown)
def _picture(story: Story, event: PictureShown) -> None:
    story.say(
        _("The players are shown {name}") if event.name else _("The picture is taken down"),
        "dim",
        name=event.name,
    )


@tells(Parted)
def _parted(story: Story, event: Parted) -> None:
    story.say(
        _("{who} stays behind") if event.where.waits else _("{who} is here"), "dim", who=story.name(event.who)
    )


@tells(Arrived)
def _arrived(story: Story, event: Arrived) -> None:
    place = story.after.book[PLACES].get(event.place)
    if event.place:
        story.heading("{title}", title=row_name(place) if place else event.place)


@tells(TableRolled)
def _table_rolled(story: Story, event: TableRolled) -> None:
    table, text = story.after.book[TABLES].get(event.table), either(event.text, event.text_cs)
    name = row_name(table) if table else event.table
    story.say(
        "{table}, {n}: {text}",
        "warning" if text else "dim",
        table=name,
        n=event.number,
        text=text or _("nothing"),
    )


@routine(TableRolled)
def _nothing_comes(story: Story, event: TableRolled) -> Routine | None:
    return None if event.text else Routine(_("Nothing comes"), str(event.number))


@routine(Rolled)
def _a_tables_die(story: Story, event: Rolled) -> Routine | None:
    return Routine(story.term(event.purpose), str(event.total)) if event.purpose == TABLE_ROLL.name else None


@tells(Offered)
def _offered(story: Story, event: Offered) -> None:
    if what := offer_in_words(story.after, Offer(event.creatures, event.things)):
        story.detail(_("“accept” brings in: {what}"), "dim", what=what)


@tells(WatchesSet)
def _watches(story: Story, event: WatchesSet) -> None:
    story.say(_("Watches: {who}") if event.who else _("Nobody keeps watch."), who=story.names(event.who))
