"""What the GM's panes show, as plain values. Each subject adds its part of the sheet."""
