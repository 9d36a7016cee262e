"""The rules of Agricola, 2007 edition. No Django."""

from games.agricola.rules.cards import CARDS
from games.agricola.rules.catalogue import all_cards

# Mechanisms are written in terms of a player, who has cards, so the cards are made last.
CARDS.update(all_cards())
