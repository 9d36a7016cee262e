"""What a newcomer needs to know about each kind of decision."""

from games.bargello.board.controls import Controls
from games.bargello.rules.view import Task
from games.kit import Hint

_HINTS = {
    Task.ARRANGE: Hint(
        "Your tray",
        "Threads join and leave your tray only at its two ends, so their order matters. Look at the "
        "tapestries, and leave at the ends the colours that you will use first. Tap an order, then send it.",
        "tray",
    ),
    Task.PLACE: Hint(
        "Placing workers",
        "Once all workers are placed, they act from A to E, lowest number first. Get threads at A or C, "
        "scoring cards at B and equipment at D. Make tapestries at E. Tap an empty space.",
        "round",
    ),
    Task.DROP: Hint(
        "Dropping threads",
        "Most of what you drop falls out of the tower, to be shared by the workers here. An even mix is "
        "ready to send. To favour a colour, tap a gold thread, then one that is staying outside.",
        "factory",
    ),
    Task.PICK: Hint(
        "Sharing what fell",
        "The workers here take turns to pick until no thread is left. Keep the colours for one tapestry "
        "together, near an end. Tap the arrow that sends a colour to the left or right end of your tray.",
        "factory",
    ),
    Task.DRAW: Hint(
        "Drawing commissions",
        "Nearly all your points come from commissions, and none can lose you any. You draw two and keep "
        "one. The discards are known and the deck is a gamble. Tap where to draw from.",
        "drawing",
    ),
    Task.KEEP: Hint(
        "Keeping a commission",
        "A commission scores at the end for the tapestries that you have made, before or after taking it. "
        "One tapestry can serve several, so look for overlaps. Tap the one to keep. The other is discarded "
        "face up.",
        "commissions",
    ),
    Task.SHOP: Hint(
        "The Thread Shop",
        "Take three free threads, in any colours. Choose a tapestry to aim for, and take what it lacks. Tap "
        "the arrows that send each thread to the left or right end of your tray.",
        "shop",
    ),
    Task.UPGRADE: Hint(
        "Equipment",
        "Equipment scores nothing, but makes tapestries easier for the rest of the game. Dye pots and "
        "tweezers help with almost any card. Tap the one that you want.",
        "equipment",
    ),
    Task.WORKSHOP: Hint(
        "Taking a tapestry",
        "Your tray fits no tapestry yet, but you can take one into your hand and construct it with a later "
        "worker. Pay one thread onto each card before it, and gain any threads lying on it. Tap a card.",
        "workshop",
    ),
}
_LAST_COMMISSION = Hint(
    "The last commission",
    "Only one commission is left, so you keep it without a choice. It cannot lose you points. Tap it.",
    "drawing",
)
_CONSTRUCTING = Hint(
    "Constructing a tapestry",
    "A tapestry needs exactly its threads, in any order, from the ends of your tray. Only constructed ones "
    "score. Tap a card marked “Fits”: any payment is worked out, and the threads to use turn gold.",
    "workshop",
)


def hint_for(task: Task, controls: Controls) -> Hint:
    """It follows from the position and not the picks, so the page keeps still while the player points."""
    if task is Task.WORKSHOP and controls.fitting:
        return _CONSTRUCTING
    if task is Task.DRAW and "last" in controls.presses:
        return _LAST_COMMISSION
    return _HINTS[task]
