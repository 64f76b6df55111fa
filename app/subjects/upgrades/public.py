"""What the players are told of things in a save of an earlier format."""

from app.log.public_story import shows
from app.subjects.belongings.public import if_of_the_party
from engine.upgrades.things import CountChanged

shows(CountChanged)(if_of_the_party)
