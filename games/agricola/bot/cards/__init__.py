"""What hand cards are worth. The bot knows none by name: it asks their hooks about a typical game."""
