"""The options of a table, and laying out a new game."""

from collections.abc import Collection

from games.agricola.rules.cards import CARDS
from games.agricola.rules.components import BOX, REVISION, Variant
from games.agricola.rules.faces import HAND_KINDS, KIND_NAMES, CardKind
from games.agricola.rules.steps.drafting import in_order
from games.agricola.rules.world import Farm, World, round_cards
from games.kit import BadSetup, Dice, ListOption, Option, Options, counted

PLAYERS = range(BOX.game.min_players, BOX.game.max_players + 1)
_VARIANTS: dict[Variant, str] = {
    "standard": "Standard game, with hand cards",
    "family": "Family game, without hand cards",
}
VARIANT = Option("variant", "Variant", {str(variant): label for variant, label in _VARIANTS.items()})
DRAFT = Option(
    "draft", "Draft", {"no": "No", "yes": "Yes, pick and pass"}, players={"yes": PLAYERS[1:]}, quiet=True
)
DEAL = Option("deal", "Cards of each kind", {"7": "Deal 7", "10": "Deal 10, keep 7"}, quiet=True)
LEAVE_OUT = ListOption(
    "leave_out",
    "Leave out",
    {card.id: card.name for card in CARDS.values() if card.face.kind in HAND_KINDS},
    wanted="an occupation or a minor improvement",
    help="Names of cards that are not dealt, with commas between them. The rules page links to them all.",
)
_ABOUT_HANDS = (DRAFT, DEAL, LEAVE_OUT)
OPTIONS = (VARIANT, *_ABOUT_HANDS)


def check_options(players: int, options: Options) -> None:
    if options[VARIANT.key] == "family":
        for option in (option for option in _ABOUT_HANDS if options[option.key] != option.default):
            raise BadSetup(f"The family game has no hand cards, so “{option.label}” does not apply.")
        return
    wanted = players * int(options[DEAL.key])
    for kind in HAND_KINDS:
        if (held := len(deck_of(kind, players, LEAVE_OUT.read(options[LEAVE_OUT.key])))) < wanted:
            raise BadSetup(
                f"Dealing {options[DEAL.key]} to {counted(players, 'player')} takes {wanted} "
                f"{KIND_NAMES[kind]}s, and the deck would have {held}. Leave out fewer cards."
            )


def new_world(players: int, options: Options, dice: Dice, revision: int) -> World:
    variant: Variant = "family" if options.get(VARIANT.key) == "family" else "standard"
    first = dice.roll(players)
    farms = [Farm() for _ in range(players)]
    for seat, farm in enumerate(farms):
        food = BOX.setup.start_player_food if seat == first else BOX.setup.other_player_food
        farm.gain({"food": BOX.solo.starting_food if players == 1 else food})
    majors = [face.id for face in BOX.major_improvements]
    world = World(revision, variant, farms, first, shuffled_deck(dice), majors)
    if variant == "standard":
        world.gone = LEAVE_OUT.read(options.get(LEAVE_OUT.key, ""))
        _deal(world, int(options.get(DEAL.key, DEAL.default)), options.get(DRAFT.key) == "yes", dice)
    return world


def deck_of(kind: CardKind, players: int, without: Collection[str], revision: int = REVISION) -> list[str]:
    faces = (card.face for card in CARDS.values() if card.face.kind == kind and card.id not in without)
    return [face.id for face in faces if face.is_dealt(players, revision)]


def shuffled_deck(dice: Dice, without: Collection[str] = ()) -> list[str]:
    stages = dict.fromkeys(BOX.game.stage_of_round)
    return [card for stage in stages for card in dice.shuffled(round_cards(stage)) if card not in without]


def _deal(world: World, count: int, is_draft: bool, dice: Dice) -> None:
    decks = [
        dice.shuffled(deck_of(kind, len(world.farms), world.gone, world.revision)) for kind in HAND_KINDS
    ]
    for farm in world.farms:
        cards = in_order([deck.pop() for deck in decks for _ in range(count)])
        farm.packs, farm.hand = ([cards], []) if is_draft else ([], cards)
