from datetime import timedelta

import pytest

from portal.chat.models import Message
from portal.moderation.models import Entry, Report
from portal.moderation.people import sanctions
from portal.moderation.tables import looking
from portal.site.refusals import NotAllowed
from tests.portal.chat.stamps import stamp_seen_by
from tests.portal.moderation.people.acting import OWN_PAGE, letters_to, lift
from tests.portal.pages import words
from tests.portal.personal.asking import column, download


def said(person, table, text):
    person.act(table, "chat", text=text)
    return Message.objects.last()


def page_of(message):
    return f"/moderation/messages/{message.pk}/"


@pytest.fixture
def insult(trading, ann, bob):
    message = said(ann, trading, "You goose")
    Report.objects.create(reporter=bob.user, person=ann.user, table=trading, message=message, ground="abuse")
    return message


def test_a_message_is_hidden_from_all_and_put_back(trading, insult, mod, ann, bob):
    stamp = stamp_seen_by(bob, trading)
    assert mod.post(f"{page_of(insult)}?deed=hide", reason="").status_code == 422
    mod.post(f"{page_of(insult)}?deed=hide", reason="No names")
    back = mod.get(page_of(insult))
    assert f'href="/moderation/reports/{Report.objects.get().pk}/"' in back.text
    assert '<details class="fold" id="show">' in back.text
    assert "hidden already" in words(mod.post(f"{page_of(insult)}?deed=hide", reason="Again"))

    for page in (
        bob.page(trading, "chat/", htmx=True, stamp=stamp),
        ann.page(trading),
        bob.page(trading, "chat/all/"),
    ):
        assert "Hidden by a moderator" in words(page)
        assert "goose" not in page.text
    assert bob.log(trading)[-1] == "A moderator hid a chat message by ann."
    assert (Entry.objects.get().table, Entry.objects.get().person) == (trading, ann.user)
    assert "No names" in letters_to(ann)[-1]
    assert "You goose" in words(ann.get(OWN_PAGE))
    assert column(download(ann), "chat", "text") == ["You goose"]

    mod.post(f"{page_of(insult)}?deed=show", reason="A term of affection")
    assert "You goose" in words(bob.page(trading))
    assert bob.log(trading)[-1] == "A moderator put back a chat message by ann."


def test_a_moderator_at_the_table_neither_hides_nor_shows(a_table, mod, boss, ann):
    message = said(ann, a_table(ann, mod), "You goose")
    assert mod.post(f"{page_of(message)}?deed=hide", reason="Rude to me").status_code == 403
    with pytest.raises(NotAllowed):
        sanctions.hide(mod.user, message, "Rude to me")
    sanctions.hide(boss.user, message, "Rude")
    assert lift(mod, ann).status_code == 403
    assert Message.objects.get().hidden


def test_an_unreported_message_is_read_only_after_a_logged_look(clock, trading, mod, ann):
    message = said(ann, trading, "My plan")
    assert "My plan" not in mod.get(page_of(message)).text
    looking.look(mod.user, trading.pk, "A complaint")
    assert "My plan" in mod.get(page_of(message)).text
    clock.shift(timedelta(hours=1))
    assert mod.get(page_of(said(ann, trading, "My next plan"))).status_code == 403
