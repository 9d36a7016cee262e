"""The standard bot: it tries each visit on the real rules, and judges the farm that results.

Every worth is a whole number of hundredths of a point, so choices are the same on every Python.
"""

from games.agricola.bot.choosing import standard
from games.agricola.bot.learners import easy

__all__ = ["easy", "standard"]
