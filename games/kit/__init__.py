"""What a game is written with. `docs/adding-a-game.md` shows how the parts fit together."""

from games.kit.agenda import Agenda, Flow
from games.kit.board import Aside, Board, Hint, Press, Scene
from games.kit.briefing import Briefing, Entry, Listing, Section, listing_of
from games.kit.dice import Dice, Seed
from games.kit.events import Event, Facts, icon, who
from games.kit.game import Bot, Game
from games.kit.grid import Cell, Grid, Patch, Shape
from games.kit.notation import IllegalMove, Move
from games.kit.offers import Decision, Offer
from games.kit.options import BadSetup, ListOption, Option, Options
from games.kit.parameters import Choice, Number, OneOf, Order, SomeOf, Squares
from games.kit.registry import register
from games.kit.result import CardUse, Result, ScoreLine
from games.kit.rules import Rules, State
from games.kit.steps import Automatic, Barrier, Question, Step

__all__ = [
    "Agenda",
    "Aside",
    "Automatic",
    "BadSetup",
    "Barrier",
    "Board",
    "Bot",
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
    "ListOption",
    "Listing",
    "Move",
    "Number",
    "Offer",
    "OneOf",
    "Option",
    "Options",
    "Order",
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
    "icon",
    "listing_of",
    "register",
    "who",
]
