"""Parts of a page that are drawn once and then reused, such as a card's face."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.db.models import Model
from django.template import Context, Engine, NodeList, Template, TemplateSyntaxError
from django.template.base import FilterExpression, Parser, Token

register = template.Library()

MOST_KEPT = 1500


@register.tag
def reuse(parser: Parser, token: Token) -> "Part":
    """`{% reuse card land=home.land %}…{% endreuse %}` draws its inside from those values and no others.

    The values are the key under which the drawing is kept, so it can hold nothing of another reader's.
    They must be hashable and never change, and the inside must not read the clock or the database, or
    make an address, which depends on the request.
    """
    values = {}
    for word in token.split_contents()[1:]:
        name, _, expression = word.partition("=")
        if not name.isidentifier():
            raise TemplateSyntaxError(f"`reuse` takes `name` or `name=value`, not `{word}`.")
        values[name] = parser.compile_filter(expression or name)
    inside = parser.parse(("endreuse",))
    parser.delete_first_token()
    return Part(values, inside)


class Part(template.Node):
    def __init__(self, values: dict[str, FilterExpression], inside: NodeList) -> None:
        self.values = values
        self.nodelist = inside

    def render(self, context: Context) -> str:
        assert context.template is not None
        values = [expression.resolve(context) for expression in self.values.values()]
        return _drawn(self, context.template.engine, context.autoescape, *values)


# Typed, since text that is marked as safe equals the same text that still needs escaping.
@lru_cache(MOST_KEPT, typed=True)
def _drawn(part: Part, engine: Engine, autoescape: bool, *values: Hashable) -> str:
    if any(isinstance(value, Model) for value in values):
        raise TypeError("`reuse` cannot take a row, which equals its older self. Pass its fields.")
    context = Context(dict(zip(part.values, values, strict=True)), autoescape, use_l10n=False)
    with context.bind_template(_blank(engine)):
        return part.nodelist.render(context)


@lru_cache
def _blank(engine: Engine) -> Template:
    """Tags find their engine through the context's template."""
    return Template("", engine=engine)
