"""The game that docs/adding-a-game.md builds."""
