"""Telling prepared encounters."""

from app.log.story import untold
from engine.encounters.keeping import OwnRowsSeen

untold(OwnRowsSeen)
