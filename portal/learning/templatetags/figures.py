"""The illustrations of a game's guide."""

from itertools import count

from django import template
from django.template import Context, NodeList, TemplateSyntaxError
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.utils.html import format_html
from django.utils.safestring import SafeString

from portal.learning.example_positions import position, with_own_ids

register = template.Library()

_numbers = count(1)


@register.tag
def figure(parser: Parser, token: Token) -> "Figure":
    """`{% figure after=12 seat=0 draft="plow b1" %}…{% caption %}…{% endfigure %}`.

    Up to the caption it is drawn like a board, from the game's example after so many moves. That makes a
    picture, which nobody can press and screen readers skip: the caption must say what it shows.
    """
    words = token.split_contents()[1:]
    terms = token_kwargs(words, parser)
    if words or "after" not in terms or not terms.keys() <= {"after", "seat", "draft"}:
        raise TemplateSyntaxError("`figure` takes `after=`, and may take `seat=` and `draft=`.")
    picture = parser.parse(("caption",))
    parser.delete_first_token()
    caption = parser.parse(("endfigure",))
    parser.delete_first_token()
    return Figure(terms, picture, caption)


class Figure(template.Node):
    child_nodelists = ("picture", "caption")

    def __init__(self, terms: dict[str, FilterExpression], picture: NodeList, caption: NodeList) -> None:
        self.terms, self.picture, self.caption = terms, picture, caption
        self._drawn = ""

    def render(self, context: Context) -> str:
        """It is the same for every reader, so it is drawn once, and from nothing of theirs."""
        self._drawn = self._drawn or self._draw(context)
        return self._drawn

    def _draw(self, outside: Context) -> str:
        game, terms = outside["game"], {name: term.resolve(outside) for name, term in self.terms.items()}
        context = outside.new(position(game, terms["after"], terms.get("seat", 0), terms.get("draft", "")))
        context.use_l10n = False
        return format_html(
            '<figure class="figure"><div class="play {}" inert>{}</div><figcaption>{}</figcaption></figure>',
            game.slug,
            SafeString(with_own_ids(self.picture.render(context), f"figure{next(_numbers)}")),
            self.caption.render(context),
        )
