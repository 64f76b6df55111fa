"""What the GM tells the players, and what the GM keeps from them."""
