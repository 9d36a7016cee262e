"""A whole state made up to fit a view."""

from games.florence.rules.components import BOX, CARD_NAMES, Deck
from games.florence.rules.steps.actions import Act
from games.florence.rules.steps.auction import Bid, Open
from games.florence.rules.steps.choosing import Choose, ShuffleBack
from games.florence.rules.steps.drawing import Keep
from games.florence.rules.steps.landscapes import Place
from games.florence.rules.steps.rounds import NextAuction, NextTurn
from games.florence.rules.view import PlayerView, View
from games.florence.rules.world import Phase, Player, World
from games.kit import Agenda, Dice, Question, Seed, State

QUESTIONS: tuple[type[Question[World]], ...] = (Choose, Open, Bid, Place, Keep, Act)
_BY_TAG = {question.tag(): question for question in QUESTIONS}


def imagine(view: View, seed: Seed) -> State[World]:
    world = imagined_world(view, seed)
    return State(world, _agenda(view, world))


def imagined_world(view: View, seed: Seed) -> World:
    dice, seen = Dice(seed), set(view.spent_bonus)
    for player in view.players:
        for cards in (player.works, player.hand, player.bonus, player.prestige, player.drawn):
            seen.update(cards or ())
    decks = {
        deck: dice.shuffled([card for card in cards if card not in seen])
        for deck, cards in CARD_NAMES.items()
    }
    # Whoever is being asked to bid can afford to, so a made-up balance must cover the bid.
    balance = max(BOX.game.starting_florins, view.auction.next_price if view.auction else 0)
    return World(
        revision=view.revision,
        dice=dice,
        players=[_player(player, balance, decks) for player in view.players],
        first=view.first,
        supply=dict(view.supply),
        decks=decks,
        spent_bonus=list(view.spent_bonus),
        round=view.round,
        phase=view.phase,
        auction=view.auction,
        sales=dict(view.sales),
        unplaced=view.unplaced,
        acting=view.acting,
        taken=list(view.taken),
    )


def _player(seen: PlayerView, balance: int, decks: dict[Deck, list[str]]) -> Player:
    def cards(known: list[str] | None, deck: Deck, count: int) -> list[str]:
        return [decks[deck].pop() for _ in range(count)] if known is None else list(known)

    return Player(
        florins=balance if seen.florins is None else seen.florins,
        earned=dict(seen.earned),
        tiles=list(seen.tiles),
        jesters=seen.jesters,
        builders=seen.builders,
        freedoms=list(seen.freedoms),
        hand=cards(seen.hand, Deck.PROFESSION, seen.professions_held),
        recruiting=seen.recruiting,
        bonus=cards(seen.bonus, Deck.BONUS, seen.bonus_held),
        prestige=cards(seen.prestige, Deck.PRESTIGE, seen.prestige_held),
        works=list(seen.works),
        drawn=cards(seen.drawn, seen.drawing or Deck.PROFESSION, seen.cards_drawn),
        drawing=seen.drawing,
        out=seen.out,
        best_work=seen.best_work,
    )


def _agenda(view: View, world: World) -> Agenda[World]:
    players = len(view.players)
    asked = [_BY_TAG[player.task](seat) for seat, player in enumerate(view.players) if player.task]
    match view.phase:
        case Phase.SETUP:
            return Agenda.of(players, ShuffleBack(), together=asked)
        case Phase.AUCTION:
            return Agenda.of(players, *asked, NextAuction())
        case Phase.ACTIONS:
            if isinstance(asked[0], Keep) and world.actions_left:
                asked.append(Act(asked[0].seat))
            return Agenda.of(players, *asked, NextTurn())
        case Phase.OVER:
            return Agenda.of(players)
