from collections import Counter

import pytest
from django.template import Context, Template, TemplateSyntaxError
from django.urls import set_script_prefix
from django.utils.safestring import SafeString

from portal.accounts.models import User
from portal.site.routes import route


def part(source):
    template = Template("{% load reuse %}" + source)
    return lambda **values: template.render(Context(values))


def test_a_part_is_drawn_once_for_each_set_of_values():
    drawn = Counter()

    class Card(str):
        def face(self):
            drawn[self] += 1
            return self.upper()

    draw = part("{% reuse card %}{{ card.face }}{% endreuse %}")
    assert [draw(card=Card(name)) for name in ("well", "oven", "well")] == ["WELL", "OVEN", "WELL"]
    assert drawn == {"well": 1, "oven": 1}


def test_it_sees_nothing_but_its_values():
    draw = part("{% reuse name=card|title %}{{ name }}{{ card }}{{ hand }}{% endreuse %}")
    assert draw(card="well", hand="a secret") == "Well"


def test_typed_text_is_escaped_even_after_the_same_markup_was_drawn():
    draw = part("{% reuse text %}{{ text }}{% endreuse %}")
    assert (draw(text=SafeString("<b>")), draw(text="<b>")) == ("<b>", "&lt;b&gt;")


@pytest.mark.parametrize("value", [User(pk=1), ["wood"]], ids=["row", "list"])
def test_what_could_change_is_refused(value):
    with pytest.raises(TypeError):
        part("{% reuse value %}{{ value }}{% endreuse %}")(value=value)


def test_a_value_needs_a_name():
    with pytest.raises(TemplateSyntaxError, match="name=value"):
        part("{% reuse home.land %}{% endreuse %}")


def test_one_request_s_prefix_is_not_in_the_next_one_s_addresses():
    set_script_prefix("/elsewhere/")
    prefixed = route("table", 77)
    set_script_prefix("/")
    assert (prefixed, route("table", 77)) == ("/elsewhere/tables/77/", "/tables/77/")
