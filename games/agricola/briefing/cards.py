"""Cards, one to a line: in play, in the hand, in a pack and for sale."""

from collections.abc import Collection, Iterable, Iterator

from games.agricola.board.cards import Shown, in_play
from games.agricola.board.desk import Desk
from games.agricola.board.hand import in_reach
from games.agricola.briefing.phrases import as_clause, clauses, plain, points
from games.agricola.rules.faces import HAND_KINDS, KIND_NAMES
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.steps.drafting import of_kind
from games.agricola.rules.world import Phase
from games.kit import Section


def played(me: Farmer) -> Section:
    cards = in_play(me)
    if me.world.phase is Phase.OVER:
        return Section("Your cards in play", [", ".join(card.face.name for card in cards)] if cards else [])
    return Section("Your cards in play", [_line(card, plain(card.status), effect(card)) for card in cards])


def hand(desk: Desk, leave_out: Collection[str] = ()) -> Iterator[Section]:
    if desk.view.seat is not None:
        yield from _by_kind(desk, desk.me.farm.hand, "in your hand", leave_out)


def drafting(desk: Desk) -> Iterator[Section]:
    if desk.view.seat is not None:
        yield from _by_kind(desk, desk.view.farms[desk.view.seat].pack, "in this pack")
    yield from hand(desk)
    if desk.view.seat is None or not (desk.me.farm.hand or desk.me.farm.packs):
        yield Section("Before the first round", ["Hands are being chosen."])


def majors(desk: Desk, leave_out: Collection[str]) -> Section:
    return _section(desk, desk.view.majors, "major improvements for sale", leave_out)


def effect(card: Shown) -> str:
    return plain(card.text) + (" Then pass it left." if card.face.passes_left else "")


def worth(card: Shown) -> str:
    return points(card.face.vp) if card.face.vp else ""


def _by_kind(desk: Desk, cards: list[str], where: str, leave_out: Collection[str] = ()) -> Iterator[Section]:
    for kind in HAND_KINDS:
        section = _section(desk, of_kind(cards, kind), f"{KIND_NAMES[kind]}s {where}", leave_out)
        yield section._replace(secret=True)


def _section(desk: Desk, cards: list[str], title: str, leave_out: Collection[str]) -> Section:
    rest = [card for card in cards if card not in leave_out]
    title = title if rest == cards else f"other {title}"
    return Section(title.capitalize(), list(_lines(in_reach(desk, rest))))


def _lines(cards: Iterable[Shown]) -> Iterator[str]:
    described = set()
    for card in cards:
        ready = {"major": "affordable", "minor": "playable"}.get(card.face.kind, "")
        terms = clauses(
            as_clause(card.price),
            card.needs and f"needs {card.needs}",
            worth(card),
            ready if card.is_playable else "",
        )
        yield _line(card, terms, "As above." if card.face.name in described else effect(card))
        described.add(card.face.name)


def _line(card: Shown, terms: str, text: str) -> str:
    return f"{card.face.name} ({terms}): {text}" if terms else f"{card.face.name}: {text}"
