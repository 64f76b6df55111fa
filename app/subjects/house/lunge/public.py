"""What the players are told of a lunge or a guard."""

from app.log.public_story import shown_if_open
from engine.house.lunge import LungeChanged

shown_if_open(LungeChanged)
