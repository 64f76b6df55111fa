"""What the players are told, and what is kept from them."""
