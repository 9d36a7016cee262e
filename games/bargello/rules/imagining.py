"""A whole state made up to fit a view."""

from games.bargello.rules.components import BOX, COLOURS, COMMISSIONS, EQUIPMENT, TAPESTRIES
from games.bargello.rules.steps.arranging import Arrange, ShowTrays
from games.bargello.rules.steps.commissions import Draw, Keep
from games.bargello.rules.steps.factory import Drop, Pick
from games.bargello.rules.steps.rounds import Execution, Selection
from games.bargello.rules.steps.selection import Place
from games.bargello.rules.steps.shop import Shop
from games.bargello.rules.steps.upgrades import Upgrade
from games.bargello.rules.steps.workshop import Workshop
from games.bargello.rules.threads import Heap, draw, heap, remove, spread
from games.bargello.rules.view import PlayerView, View
from games.bargello.rules.world import Phase, Player, Slot, World
from games.kit import Agenda, Dice, Question, Seed, State

QUESTIONS: tuple[type[Question[World]], ...] = (
    Arrange,
    Place,
    Drop,
    Pick,
    Draw,
    Keep,
    Shop,
    Upgrade,
    Workshop,
)
_BY_TAG = {question.tag(): question for question in QUESTIONS}


def imagine(view: View, seed: Seed) -> State[World]:
    dice = Dice(seed)
    known = [each.secrets for each in view.players if each.secrets]
    seen = {
        *view.commission_pile,
        *view.upgrades,
        *view.equipment_discards,
        *(slot.card for slot in view.row),
        *(card for each in view.players for card in (*each.hand, *each.tapestries, *each.equipment)),
        *(card for each in known for card in (*each.commissions, *each.drawn)),
    }
    commissions, tapestries, equipment = (
        dice.shuffled([card for card in deck if card not in seen])
        for deck in (COMMISSIONS, TAPESTRIES, EQUIPMENT)
    )
    players = [_player(each, view.phase, commissions) for each in view.players]
    bag = _unseen_threads(view)
    lodged = heap(draw(bag, view.in_tower, dice))
    world = World(
        revision=view.revision,
        dice=dice,
        players=players,
        first=view.first,
        bag=bag,
        shop=dict(view.shop),
        waiting=dict(view.waiting),
        lodged=lodged,
        outlet=dict(view.outlet),
        row=[Slot(slot.card, list(slot.threads)) for slot in view.row],
        tapestry_deck=tapestries[: view.tapestry_deck],
        commission_deck=commissions[: view.commission_deck],
        equipment_deck=equipment[: view.equipment_deck],
        upgrades=list(view.upgrades),
        commission_pile=list(view.commission_pile),
        equipment_discards=list(view.equipment_discards),
        round=view.round,
        phase=view.phase,
        workers=dict(view.workers),
        acting=view.acting,
        idle=view.idle,
        idle_rounds=view.idle_rounds,
        ending=view.ending,
    )
    return State(world, _agenda(view))


def _player(seen: PlayerView, phase: Phase, unseen_commissions: list[str]) -> Player:
    player = Player(list(seen.tray), [], list(seen.hand), list(seen.tapestries), list(seen.equipment))
    if seen.secrets:
        player.commissions = list(seen.secrets.commissions)
        player.drawn = list(seen.secrets.drawn)
        player.arranged = seen.secrets.arranged and list(seen.secrets.arranged)
    else:
        player.commissions = [unseen_commissions.pop() for _ in range(seen.commissions_held)]
        player.drawn = [unseen_commissions.pop() for _ in range(seen.commissions_drawn)]
        player.arranged = list(seen.tray) if phase is Phase.SETUP and not seen.task else None
    return player


def _unseen_threads(view: View) -> Heap:
    unseen = dict.fromkeys(COLOURS, BOX.threads.per_colour)
    for counts in (view.shop, view.waiting, view.outlet):
        remove(unseen, spread(counts))
    for threads in (*(slot.threads for slot in view.row), *(player.tray for player in view.players)):
        remove(unseen, threads)
    return unseen


def _agenda(view: View) -> Agenda[World]:
    players = len(view.players)
    asked = [_BY_TAG[player.task](seat) for seat, player in enumerate(view.players) if player.task]
    match view.phase:
        case Phase.SETUP:
            return Agenda.of(players, ShowTrays(), Selection(), together=asked)
        case Phase.SELECTION:
            return Agenda.of(players, *asked, Selection())
        case Phase.EXECUTION:
            return Agenda.of(players, *asked, Execution())
        case Phase.OVER:
            return Agenda.of(players)
