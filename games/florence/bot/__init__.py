"""The standard bot: it searches one turn, and judges where that leads by a rough plan for the rest.

Every worth is a whole number of hundredths of a point, so choices are the same on every Python.
"""

from games.florence.bot.auctions import bid_limits
from games.florence.bot.choosing import place_landscape, standard
from games.florence.bot.learners import easy

__all__ = ["bid_limits", "easy", "place_landscape", "standard"]
