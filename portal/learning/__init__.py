"""How to play: each game's illustrated guide, its rules and its cards."""
