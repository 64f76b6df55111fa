"""Basic combat: one attack, in named stages that house rules hook into."""
