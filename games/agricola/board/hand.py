"""Cards that the player might play, each with its ways to pay or with what is missing."""

from collections.abc import Iterable

from games.agricola.board.cards import Shown
from games.agricola.board.desk import Desk, Trial
from games.agricola.board.errands import Errand, Pick
from games.agricola.rules.actions import Job
from games.agricola.rules.actions.playing import PlayCard
from games.agricola.rules.cards import CARDS, Card, named
from games.agricola.rules.components import SPACES
from games.agricola.rules.faces import KIND_NAMES
from games.agricola.rules.paying import with_price
from games.agricola.rules.world import Phase
from games.kit import Press


def playing(desk: Desk, job: Job) -> Errand:
    """The cards themselves are the controls."""
    action, trial = _action(job), desk.drafted if desk.verb == "play" else Trial()
    cards = sorted(action.candidates(job), key=lambda card: card.face.kind == "major")
    label = "Pick a card"
    if trial.after:
        card = CARDS[trial.move.split()[1]]
        given_up = [each for each in desk.me.farm.cards if each not in trial.after.farm.cards]
        label = f"{'Buy' if card.face.kind == 'major' else 'Play'} the {card.name}"
        label += f", giving up {named(given_up)}" if given_up and card.face.returns else ""
    kinds = {card.face.kind for card in cards}
    return Errand(
        label,
        trial,
        title="Improvements" if len(kinds) > 1 else f"{KIND_NAMES[kinds.pop()].capitalize()}s",
        cards=_playable_first(_offered(desk, job, card) for card in cards),
    )


def in_reach(desk: Desk, cards: Iterable[str]) -> tuple[Shown, ...]:
    """What the reader lacks for each shows at all times, so that they can save up."""
    if desk.view.seat is None or desk.view.phase in (Phase.DRAFT, Phase.OVER):
        return tuple(Shown(CARDS[card].face) for card in cards)
    found = []
    for card in (CARDS[each] for each in cards):
        space = SPACES["occupation" if card.face.kind == "occupation" else "improvement"]
        job = Job(desk.me, space.actions[0], space.id)
        hindrance = _action(job).hindrance(job, card)
        found.append(Shown(card.face, lacks=hindrance.brief if hindrance else "", is_playable=not hindrance))
    return _playable_first(found)


def _action(job: Job) -> PlayCard:
    assert isinstance(job.action, PlayCard)
    return job.action


def _playable_first(cards: Iterable[Shown]) -> tuple[Shown, ...]:
    return tuple(sorted(cards, key=lambda card: not card.is_playable))


def _offered(desk: Desk, job: Job, card: Card) -> Shown:
    action = _action(job)
    payments = action.payments(job, card)
    if not payments and (hindrance := action.hindrance(job, card)):
        return Shown(card.face, lacks=hindrance.brief)
    prices, picks = action.prices(job, card), []
    if card.face.returns and card.face.returns.count > 1 and prices[1:]:
        return Shown(card.face, ways=_giving_up(desk, card, card.face.returns.count), is_playable=True)
    for way in payments:
        verb = "Pay" if way.goods else "Return"
        label = f"{verb} {way.spoken}" if way.goods or way.returned else "Play for nothing"
        move = with_price(f"play {card.id}", way, prices)
        picks.append(Pick(label, desk.toggle(move, "play", whole=not card.face.returns)))
    return Shown(card.face, ways=tuple(picks), is_playable=True)


def _giving_up(desk: Desk, card: Card, count: int) -> tuple[Pick, ...]:
    """A button for each improvement, since there can be too many sets to list."""
    opening, owned = f"play {card.id} return", desk.me.improvements
    words = desk.draft.split() if desk.draft.startswith(f"play {card.id} ") else []
    chosen = [word for word in dict.fromkeys(words) if word in (each.id for each in owned)][:count]
    picks = []
    for each in owned:
        after = [other for other in chosen if other != each.id] if each.id in chosen else [*chosen, each.id]
        draft = " ".join([opening, *after[-count:]]) if after else "play"
        picks.append(Pick(f"Return {each.full_name}", Press(draft, picked=each.id in chosen)))
    return tuple(picks)
