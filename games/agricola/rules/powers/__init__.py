"""The mechanisms that cards are made of, by theme. A deck can name any `Power` in a file here."""
