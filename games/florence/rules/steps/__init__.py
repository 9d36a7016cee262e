"""The steps of a game, in the order that a round takes them."""
