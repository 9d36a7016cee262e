"""Standing orders: where the next person goes, what the family eats, and what a card is always told."""
