"""The parts of the table's page, at rest and at each beat that it is to play."""

import json

from app.audience.drawing import draw_scene
from app.audience.programme import Cue, Programme
from app.audience.view import PlayersView
from app.seats.templates import Parts, Templates
from app.text.language import _


class Television:
    """It serves one language."""

    def __init__(self, programme: Programme, templates: Templates) -> None:
        self._programme, self._templates = programme, templates
        self._beats: dict[int, Parts] = {}
        """By the cue's number."""

    def _parts(self, view: PlayersView, cue: Cue | None, is_playing: bool) -> Parts:
        kept, beat = self._templates.kept, cue.beat if cue else None
        named = [span.text for span in beat.named] if beat and is_playing else []
        is_page = bool(beat and beat.is_page)
        return {
            "turn": kept("table_turn", "", view),
            "order": kept("coming", "", view.order, view.active),
            "party": kept("creatures", "party", _("The party"), view.party, view.active),
            "others": kept("creatures", "others", _("The others"), view.others, view.active),
            "map": kept("stage", "", draw_scene(view, named, beat.ways if beat and is_playing else {})),
            "roll": kept("roll", "", beat.throws if beat else ()),
            "now": self._templates.html("now", beat) if beat and not is_page else "",
            "page": self._templates.html("page", beat.outcomes) if beat and is_page else "",
            "log": kept("earlier", "", cue.earlier if cue else ()),
        }

    def rest(self) -> Parts:
        assert self._programme.view
        return self._parts(self._programme.view, self._programme.rest, is_playing=False)

    def prepare(self, cue: Cue) -> Parts:
        """Make a beat's parts, once. A long command's are made one by one, between the GM's keys."""
        if cue.number not in self._beats:
            self._beats[cue.number] = self._parts(cue.beat.view, cue, is_playing=True)
        return self._beats[cue.number]

    def cues(self) -> str:
        """As JSON, with the times in seconds."""
        cues = self._programme.cues
        self._beats = {cue.number: self.prepare(cue) for cue in cues}
        listed = [
            {
                "number": cue.number,
                "lead": cue.lead,
                "seconds": cue.seconds,
                "moves": cue.beat.is_move,
                "parts": self._beats[cue.number],
            }
            for cue in cues
        ]
        return json.dumps(listed, ensure_ascii=False)
