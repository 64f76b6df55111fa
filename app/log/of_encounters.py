"""Telling prepared encounters."""

from app.log.story import untold
from engine.encounters.own import OwnRowsSeen

untold(OwnRowsSeen)
