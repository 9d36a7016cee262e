"""How often a game must wait for someone to come back, with standing orders and without."""
