"""The cards that are worth trying when one may be played."""

from games.agricola.bot.cards.appraising import is_spent
from games.agricola.rules.actions.action import Job
from games.agricola.rules.actions.playing import PlayCard
from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.paying import with_price
from games.agricola.rules.prices import Price, affordable

_FAVOURITES = 1


class Shortlist:
    """One serves for one decision. Several spaces offer the same hand, which is tried in full only once."""

    def __init__(self) -> None:
        self._gains: dict[str, int] = {}

    def moves(self, job: Job, action: PlayCard, must: bool) -> dict[str, str]:
        """Each with its card. Unless one `must` be played, none gives up a card that is still of use."""
        moves: dict[str, str] = {}
        resented: dict[str, str] = {}
        payer, favourites = action.payer(job), dict.fromkeys(action.kinds(job), _FAVOURITES)
        for card in sorted(action.candidates(job), key=self._rank):
            is_known = card.id in self._gains
            if is_known and not favourites.get(card.face.kind):
                continue
            ways = action.prices(job, card)
            if not (able := affordable(payer, ways)) or action.hindrance(job, card):
                continue
            for way in able:
                found = resented if _is_resented(job, card, way) else moves
                found[with_price(f"play {card.id}", way, ways)] = card.id
            if is_known:
                favourites[card.face.kind] -= 1
        return moves or (resented if must else {})

    def note(self, card: str, gain: int) -> None:
        """Major improvements are always tried, since few can be afforded."""
        if CARDS[card].face.kind != "major":
            self._gains[card] = max(gain, self._gains.get(card, gain))

    def _rank(self, card: Card) -> int:
        return -self._gains.get(card.id, 0)


def _is_resented(job: Job, card: Card, way: Price) -> bool:
    """Trading a card for a better one of its family is no loss."""
    returns = card.face.returns
    return bool(returns and not returns.family) and not all(is_spent(job.me, each) for each in way.returned)
