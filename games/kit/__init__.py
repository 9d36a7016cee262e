"""What a game is written with: these names and those of `games.kit.orders`, and no others.

`docs/adding-a-game.md` shows how the parts fit together.
"""

from games.kit.agenda import Agenda, Flow
from games.kit.board import Aside, Board, Hint, Press, Scene
from games.kit.briefing import WIDEST_DRAWING, Briefing, Entry, Listing, Section
from games.kit.dice import Dice, Seed
from games.kit.events import Event, Facts, icon, plain_text, who
from games.kit.game import Game
from games.kit.grid import Cell, Grid, Patch, Shape
from games.kit.leeway import Leeway
from games.kit.notation import IllegalMove, Move
from games.kit.offers import Decision, Offer
from games.kit.options import BadSetup, ListOption, Option, Options
from games.kit.parameters import Arrangement, Choice, Number, OneOf, SomeOf, Squares
from games.kit.phrases import counted, listed, lower_first, upper_first
from games.kit.result import CardUse, Result, ScoreLine
from games.kit.rules import Rules, State
from games.kit.steps import Automatic, Barrier, Question, Step
from games.kit.words import words_of

__all__ = [
    "WIDEST_DRAWING",
    "Agenda",
    "Arrangement",
    "Aside",
    "Automatic",
    "BadSetup",
    "Barrier",
    "Board",
    "Briefing",
    "CardUse",
    "Cell",
    "Choice",
    "Decision",
    "Dice",
    "Entry",
    "Event",
    "Facts",
    "Flow",
    "Game",
    "Grid",
    "Hint",
    "IllegalMove",
    "Leeway",
    "ListOption",
    "Listing",
    "Move",
    "Number",
    "Offer",
    "OneOf",
    "Option",
    "Options",
    "Patch",
    "Press",
    "Question",
    "Result",
    "Rules",
    "Scene",
    "ScoreLine",
    "Section",
    "Seed",
    "Shape",
    "SomeOf",
    "Squares",
    "State",
    "Step",
    "counted",
    "icon",
    "listed",
    "lower_first",
    "plain_text",
    "upper_first",
    "who",
    "words_of",
]
