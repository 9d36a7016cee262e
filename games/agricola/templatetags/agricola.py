"""For the tables on the rules page, and the list of cards."""

from itertools import pairwise

from django import template
from django.http import QueryDict

from games.agricola.board.cards import Shown
from games.agricola.board.catalogue import Search, search
from games.agricola.rules.components import BOX, SPACES, Category
from games.agricola.rules.world import round_cards
from games.kit import plain_text

register = template.Library()


@register.simple_tag
def agricola_box() -> dict[str, object]:
    stages: dict[int, list[int]] = {}
    for number, stage in enumerate(BOX.game.stage_of_round, 1):
        stages.setdefault(stage, []).append(number)
    return {
        "stages": [
            (_span(rounds[0], rounds[-1]), [SPACES[card].name for card in round_cards(stage)])
            for stage, rounds in stages.items()
        ],
        "majors": [
            (face, plain_text(Shown(face).price, ()), plain_text(Shown(face).text, ()))
            for face in BOX.major_improvements
        ],
        "categories": [(category.id, _steps(category)) for category in BOX.scoring.categories],
    }


@register.simple_tag
def agricola_cards(query: QueryDict) -> Search:
    return search(query.get("q", ""), query.get("kind", ""), query.get("players", ""))


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}\N{EN DASH}{last}"


def _steps(category: Category) -> list[str]:
    spans = [_span(least, following - 1) for least, following in pairwise(category.at_least)]
    return [*spans, f"{category.at_least[-1]}+"]
