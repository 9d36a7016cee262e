"""The standard bot: a greedy player that looks two tapestries ahead.

Every value is a whole number of hundredths of a point, so choices are the same on every Python.
"""

from games.bargello.bot.choosing import standard
from games.bargello.bot.learners import easy

__all__ = ["easy", "standard"]
