"""The Textual console. Views come down to the panes, and intents go up as messages."""
