"""Things and money: owning them, finding them as loot, giving, buying and selling."""
