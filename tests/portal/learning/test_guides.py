"""How to play: what holds for every game's guide and rules."""

import re
from collections import Counter

import pytest
from django.template import Context, Template, TemplateSyntaxError

from games.kit.running.registry import game_named
from portal.play.symbols import symbols_in
from tests.portal.pages import button, words

GAMES = ["agricola", "bargello", "florence"]
WORDS_IN_FIVE_MINUTES = 1200


def without_pictures(page):
    return re.sub(r"<figure.*?<figcaption>", "", page, flags=re.S)


@pytest.mark.parametrize("slug", GAMES)
def test_a_guide_is_illustrated_and_short(visitor, slug):
    page = visitor.get(f"/rules/{slug}/guide/").text

    guide = page.partition("<article")[2].partition("</main>")[0]
    read = re.sub(r"<[^>]*>", " ", without_pictures(guide))
    assert guide.count("<figcaption>") >= 5
    assert len(read.split()) <= WORDS_IN_FIVE_MINUTES
    assert [name for name, uses in Counter(re.findall(r' id="([^"]+)"', page)).items() if uses > 1] == []


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.parametrize("part", ["", "guide/", "showcase/"])
def test_every_link_and_icon_within_a_page_has_its_target(visitor, slug, part):
    page = visitor.get(f"/rules/{slug}/{part}").text

    icons = re.findall(r'(?:<use [^>]*href="#|url\(#)([^")]+)', page)
    links = re.findall(r'<a [^>]*href="#([^"]+)', without_pictures(page))
    assert {*icons, *links} <= set(re.findall(r' id="([^"]+)"', page))


@pytest.mark.parametrize("slug", GAMES)
def test_the_rules_explain_every_symbol(visitor, slug):
    symbols, page = symbols_in(f"{slug}/icons.svg"), words(visitor.get(f"/rules/{slug}/"))

    assert len(symbols) >= 10
    assert all(each.meaning and f"{each.name}. {each.meaning}" in page for each in symbols)


def test_a_guide_ends_in_a_practice_game(commits, ann):
    started = ann.post("/tables/practice/", **button(ann.get("/rules/florence/guide/"), "game"))

    table = ann.user.seats.get().table
    assert (table.slug, table.practice, started.url) == ("florence", True, table.get_absolute_url())


def test_a_game_without_a_guide_shows_its_rules_instead(visitor):
    assert visitor.get("/rules/bazaar/guide/").url == "/rules/bazaar/"
    assert visitor.get("/rules/bazaar/showcase/").status_code == 404


def test_only_the_showcase_may_be_framed_and_only_by_this_site(visitor):
    showcase, guide = visitor.get("/rules/bargello/showcase/"), visitor.get("/rules/bargello/guide/")

    assert "frame-ancestors 'self'" in showcase["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in guide["Content-Security-Policy"]


def test_a_figure_is_kept_for_all_readers_and_so_knows_nothing_of_the_first():
    inside = "{{ user }}{% caption %}{{ user }}"
    figure = Template("{% load figures %}{% figure after=1 %}" + inside + "{% endfigure %}")

    assert "marta" not in figure.render(Context({"game": game_named("bargello"), "user": "marta"}))


@pytest.mark.parametrize("terms", ["", "seat=1", "after=1 move=2", "12"])
def test_a_figure_says_what_it_takes(terms):
    with pytest.raises(TemplateSyntaxError, match="takes `after=`"):
        Template("{% load figures %}{% figure " + terms + " %}{% caption %}{% endfigure %}")
