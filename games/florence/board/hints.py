"""What a newcomer is told about each kind of decision."""

from games.florence.board.desk import Desk
from games.florence.rules.bidding import still_in
from games.florence.rules.components import Deck
from games.florence.rules.view import Task
from games.kit import Hint

_QUESTIONS = {
    Task.CHOOSE: Hint(
        "Choosing professions",
        "Each profession can complete one work, for points or florins. The work is worth more if you own "
        "the building, landscape and freedom on its card. Tap three that want the same things, then "
        "the red button.",
        "setup",
    ),
    Task.OPEN: Hint(
        "Opening an auction",
        "You may buy one thing a round. Tap a stack to read about it, then open the bidding with the red "
        "button. A jester helps every work; a heart marks what your professions want.",
        "auctions",
    ),
    Task.BID: Hint(
        "Bidding",
        "The red button raises by 100. Only the winner pays, and then buys nothing more this round. Pass, "
        "and you can still buy from another stack. Keep some florins for buildings.",
        "auctions",
    ),
    Task.PLACE: Hint(
        "Placing a landscape",
        "It may touch anything, and never moves again, so leave wide spaces for buildings. Tap a square of "
        "your principality, turn or flip the tile, then press the red button.",
        "placing",
    ),
    Task.ACT: Hint(
        "Your two actions",
        "Works earn your points and florins. Tap Complete on a profession that reaches this round’s "
        "minimum. Or first raise its value: tap a building or freedom with a heart. Each building "
        "also scores 3.",
        "actions",
    ),
}
_LAST_IN = Hint(
    "The last buyer",
    "Everyone else has bought or declined, so nobody can outbid you. Any stack that has not sold this round "
    "costs 200. Tap one, then the red button.",
    "auctions",
)
_DRAWS = {
    Deck.PROFESSION: Hint(
        "Keeping a profession",
        "Each card shows what its work would be worth to you now. Whichever you keep also adds 1 to all "
        "your other works. Tap one, then the red button.",
        "works",
    ),
    Deck.BONUS: Hint(
        "Keeping a bonus card",
        "A bonus card adds to one work, and is then used up. Each shows what it would add now, which may "
        "grow as you buy more. Tap one, then the red button.",
        "works",
    ),
    Deck.PRESTIGE: Hint(
        "Keeping a prestige card",
        "It stays secret, and scores at the end if you meet its goal then. Each shows how you stand now. "
        "Tap one that you can reach, then the red button.",
        "end",
    ),
}
_PICKS = {
    "work": Hint(
        "Completing a work",
        "A work pays 100 florins for each unit of its value, and you may take a point in place of each "
        "200. Florins never buy points later. Tap a split: florins early in the game, points late.",
        "works",
    ),
    "sell": Hint(
        "Selling points",
        "Each point brings 100 florins, half of what it cost. You seldom need this, since a payment sells "
        "what it lacks by itself. Set the number, then press the red button.",
        "any-time",
    ),
    "recruit": Hint(
        "Recruiting",
        "Your recruiting card takes a profession from another player’s table into your hand, for a work of "
        "your own. It costs no action, and they lose nothing. Press the red button to take this one.",
        "any-time",
    ),
}


def hint_for(desk: Desk) -> Hint | None:
    if desk.verb in _PICKS:
        return _PICKS[desk.verb]
    if desk.task is Task.KEEP and desk.me.drawing:
        return _DRAWS[desk.me.drawing]
    if desk.task is Task.OPEN and len(still_in(desk.world)) == 1:
        return _LAST_IN
    return _QUESTIONS[desk.task] if desk.task else None
