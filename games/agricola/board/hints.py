"""What a newcomer is told about each kind of decision."""

from games.agricola.board.desk import Desk
from games.agricola.rules.actions import Job
from games.agricola.rules.components import BOX, Do
from games.agricola.rules.steps.tasks import jobs_of, open_jobs
from games.agricola.rules.view import Asked
from games.kit import Hint

_QUESTIONS = {
    Asked.PICK: Hint(
        "Drafting your hand",
        "Tap Keep on one occupation and one minor improvement, then the red button. The rest pass left. "
        "Cheap cards that bring food or wood suit any farm.",
        "hands",
    ),
    Asked.DISCARD: Hint(
        "Choosing your hand",
        "You keep 7 cards of each kind, and will play only a few. Tap Discard on 3 occupations and "
        "3 minor improvements that look dear or hard to use.",
        "hands",
    ),
    Asked.PLACE: Hint(
        "Placing a person",
        "Each of your people takes one action a round. Tap a free space: it is then shut to everyone "
        "until the next round. Piles grow until somebody takes them. Wood, Plow and Grain are good starts.",
        "round",
    ),
    Asked.HOUSE: Hint(
        "Finding room for animals",
        "Your house holds 1 animal, and a pasture 2 of one kind for each square. Choose which to keep with "
        "− and +. The rest are cooked if you have a card that cooks, or else run off.",
        "animals",
    ),
    Asked.FEED: Hint(
        "Feeding your family",
        "Each missing food means a begging card, which costs 3 points. A meal is suggested: change it with "
        "− and +, then press the red button. Keep two of an animal and they breed, if there is room.",
        "harvest",
    ),
    Asked.BREED: Hint(
        "Choosing the young",
        "Each kind of animal of which you have two has one young, but yours will not all fit. "
        "Tap those to be born. Cattle need the fewest head to score.",
        "harvest",
    ),
}
_BEFORE_A_HARVEST = Hint(
    "A harvest ends this round",
    "After this round your family must eat, and each missing food costs 3 points. If you are short, "
    "tap Fishing or Day Laborer. Grain can be eaten too, for 1 food each.",
    "harvest",
)
_STAYING_HOME = Hint(
    "Staying at home",
    "No space is left that you can use, so your people rest until the next round. Press Stay at home.",
    "round",
)
_MAKING_FOOD = Hint(
    "Making food",
    "Grain and vegetables give 1 food raw. A Fireplace cooks vegetables and animals for more. "
    "Choose amounts with + and −. There is no hurry: you can do the same when you feed.",
    "food",
)
_FROM_A_CARD = Hint(
    "A card asks you",
    "A card gives you a choice, at no cost in actions. Tap what you want. "
    "If it came up on another player’s turn, it can wait for yours.",
    "hands",
)
_MINOR = Hint(
    "Minor improvements",
    "You may play one of these cards from your hand, if you have what it needs. Tap its price to play it. "
    "The others say what you lack. Keep the goods if you are saving for a room.",
    "hands",
)
_TAKING = Hint(
    "Choosing goods",
    "Tap what you want. Wood builds rooms, fences and stables, and every room needs reed too. "
    "Clay buys a Fireplace, and stone the better improvements.",
    "actions",
)
_ACTIONS: dict[Do, Hint] = {
    "plow": Hint(
        "Plowing a field",
        "Tap a marked square of your farm. Fields must touch each other, so leave room for the house and "
        "for pastures. A field grows nothing until you sow it on a later action.",
        "fields",
    ),
    "sow": Hint(
        "Sowing",
        "1 grain sown becomes 3, and 1 vegetable becomes 2. You reap one from each field at every harvest. "
        "Tap each empty field to sow, and tap it again to change the crop.",
        "fields",
    ),
    "bake": Hint(
        "Baking bread",
        "Baked grain gives 2 to 5 food, where raw grain gives 1. You can bake only when an action allows it, "
        "so do it before the harvest. Tap an amount, and keep some grain to sow.",
        "food",
    ),
    "fences": Hint(
        "Fencing pastures",
        "Tap the squares of a pasture, and its fences are drawn for you at 1 wood each. A square holds "
        "2 animals, and a pasture only one kind. For another beside it, tap + Pasture.",
        "animals",
    ),
    "rooms": Hint(
        "Building rooms",
        "A spare room lets you have a child, and every person is one more action each round. "
        "Tap a marked square beside your house, then the red button.",
        "house",
    ),
    "stables": Hint(
        "Building stables",
        "A stable holds 1 animal by itself. In a pasture it doubles the room there, and scores 1 point. "
        "Tap a marked square of your farm, then the red button.",
        "animals",
    ),
    "renovate": Hint(
        "Renovating",
        "Your whole house changes at once. Clay rooms score 1 point each, and stone rooms 2. Later rooms "
        "must be of the new material. Tap the way that you want to pay.",
        "house",
    ),
    "growth": Hint(
        "Growing your family",
        "A child works from the next round and scores 3 points, but must be fed at every harvest. "
        "Press Grow your family to have one.",
        "house",
    ),
    "start_player": Hint(
        "Going first",
        "The start player has the first pick of the spaces from the next round on. Press the red button for "
        "the token. You may also play a minor improvement here: tap its price.",
        "actions",
    ),
    "occupation": Hint(
        "Playing an occupation",
        "An occupation helps you for the rest of the game, so it is worth most early. "
        "Tap the button on a card to play it. One that brings food or wood is a safe choice.",
        "hands",
    ),
    "improvement": Hint(
        "Choosing an improvement",
        "Major improvements go to whoever buys them first. A Fireplace is a good start: it turns animals "
        "into food. Tap a card’s price to take it. Those out of reach say what you lack.",
        "majors",
    ),
    "trade": Hint(
        "Trading with a card",
        "Your card swaps goods without using a person. Each button shows what you give, and then what you "
        "get. Tap one to make that trade.",
        "hands",
    ),
    "repay": Hint(
        "Settling a loan",
        "Each borrowed animal that you keep costs 1 point, but may score more on your farm. The best choice "
        "is marked: tap an animal to change it. Settling can wait until the last harvest.",
        "hands",
    ),
}


def hint_for(desk: Desk) -> Hint | None:
    if desk.verb == "convert":
        return _MAKING_FOOD
    if jobs := desk.at_will.get(desk.verb):
        return _about(jobs[0])
    if desk.asked is Asked.ACT:
        jobs = open_jobs(desk.me, *desk.tasks) or jobs_of(desk.me, *desk.tasks)
        # The token and the cards share one sheet.
        opened = [job for job in jobs if job.action.verb == "start"]
        opened += [job for job in jobs if job.action.verb == desk.verb]
        return _about((opened or jobs)[0])
    if desk.asked is Asked.PLACE and "pass" in desk.offered:
        return _STAYING_HOME
    if desk.asked is Asked.PLACE and desk.view.round in BOX.game.harvest_after_rounds:
        return _BEFORE_A_HARVEST
    return _QUESTIONS[desk.asked] if desk.asked else None


def _about(job: Job) -> Hint:
    if job.part.kinds == ("minor",):
        return _MINOR
    # Only a card makes a question of taking a pile.
    is_from_a_card = job.card_name or job.part.do == "collect"
    return _ACTIONS.get(job.part.do, _FROM_A_CARD if is_from_a_card else _TAKING)
