"""For the tables on the rules page."""

from itertools import pairwise

from django import template

from games.agricola.board.cards import effect_of, price_of
from games.agricola.rules.components import BOX, SPACES, Category
from games.agricola.rules.world import round_cards
from games.kit.events import plain_text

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
            (face, plain_text(price_of(face), ()), plain_text(effect_of(face), ()))
            for face in BOX.major_improvements
        ],
        "categories": [(category.id, _steps(category)) for category in BOX.scoring.categories],
    }


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}\N{EN DASH}{last}"


def _steps(category: Category) -> list[str]:
    spans = [_span(least, following - 1) for least, following in pairwise(category.at_least)]
    return [*spans, f"{category.at_least[-1]}+"]
