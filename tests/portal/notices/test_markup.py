"""Whatever people type stays text in mail, as a mail server gets it, and in webhooks."""

import json
from email.header import decode_header, make_header

import pytest

from portal.clocks.tasks import sweep
from portal.moderation.models import Report
from portal.notices import outbox
from tests.portal.access.steps import send
from tests.portal.hostile import hostile
from tests.portal.markup import read_html, read_text
from tests.portal.persons import Person

GAP = "\N{ZERO WIDTH SPACE}"
DISCORD, SLACK, MATTERMOST, NTFY = "/api/webhooks/1/key", "/services/T1/B2/key", "/hooks/key", "/topic"
TERMS = {"players": 2, "bots": 0, "option_rounds": "1", "move_seconds": 86400}


@pytest.fixture
def told(clock, server, hook):
    """The kinds of typed text in bob's new mail. Every part must have them, and no header or webhook any."""

    def collect():
        clock.shift(300)
        sweep()
        kinds = {kind for mail in server.offered if mail["To"] == "bob@example.org" for kind in _read(mail)}
        assert set(server.called_for) <= {f"{name}@example.org" for name in ("ann", "bob", "cat", "mona")}
        assert not any("zap" in f"{posted.headers} {posted.body}" for posted in hook.posts)
        server.offered.clear()
        return kinds

    return collect


def _read(mail):
    assert not any("zap" in f"{name} {value}" for name, value in mail.items())
    plain = read_text(mail.get_body(["plain"]).get_content())
    assert plain.garbled == []
    if part := mail.get_body(["html"]):
        html = read_html(part.get_content(), may_have_styles=True)
        assert (html.faults, html.garbled, html.shown) == ([], [], plain.shown)
    return plain.shown


def rule(mod, table, action, **fields):
    send(mod, f"/moderation/tables/{table.pk}/{action}/", reason=hostile(action), **fields)


def test_greetings(told, ann):
    send(ann, "/tables/new/?game=bazaar", **TERMS, guests="bob", greeting=hostile("greeting"))
    assert told() == {"greeting"}

    event = send(ann, "/events/new/", name=hostile("title"), description=hostile("description")).url
    send(
        ann, f"{event}organise/?game=bazaar", **TERMS, key="once", lines="ann, bob", greeting=hostile("round")
    )
    assert told() == {"round"}


def test_notes_proposals_and_rulings(told, trading, ann, bob, cat, mod):
    told()
    send(bob, f"/tables/{trading.pk}/notes/", text=hostile("notes"))
    send(ann, f"/tables/{trading.pk}/propose-replacement/", player=bob.user.pk, reason=hostile("proposal"))
    assert told() == {"proposal"}

    rule(mod, trading, "pause")
    assert told() == {"pause"}

    rule(mod, trading, "resume")
    ann.play(trading, "bid 0")
    assert told() == {"pause", "resume", "notes"}

    rule(mod, trading, "replace", player=bob.user.pk, substitute="cat")
    assert told() == {"replace"}


def test_the_end_of_a_game(told, trading, mod):
    rule(mod, trading, "annul", end="on")
    assert told() == {"annul"}


def test_a_digest_has_headlines_alone(clock, told, server, trading, bob, mod):
    bob.prefer(mail_when="digest")
    rule(mod, trading, "pause")
    assert told() == set()

    clock.shift(86400)
    sweep()
    (digest,) = (mail for mail in server.offered if mail["To"] == "bob@example.org")
    assert "A moderator paused" in digest.get_body(["plain"]).get_content()
    assert _read(digest) == set()


def test_sanctions_reports_and_appeals(told, ann, bob, mod):
    def resolve(verdict):
        address = f"/moderation/reports/{Report.objects.last().pk}/?deed=resolve"
        send(mod, address, verdict=verdict, reason=hostile(verdict))

    send(bob, "/report/?player=ann", ground="abuse", text=hostile("report"))
    resolve("dismissed")
    assert told() == {"dismissed"}

    for deed in ("warn", "mute", "rename", "suspend", "ban"):
        address = f"/moderation/people/{bob.user.pk}/?deed={deed}"
        send(mod, address, reason=hostile(deed), length=24, name="robert")
        assert told() == {deed}

    bob.browser.force_login(bob.user)
    send(bob, f"/accounts/sanctions/?deed=appeal-{bob.user.sanctions.first().pk}", text=hostile("appeal"))
    resolve("upheld")
    assert told() == {"upheld"}


@pytest.mark.parametrize(
    ("path", "field", "name"),
    [(DISCORD, "content", r"a\_b\_c"), (MATTERMOST, "text", r"a\_b\_c"), (SLACK, "text", "a_b_c")],
)
def test_a_name_makes_no_italics_in_a_chat_program(clock, hook, bob, path, field, name):
    bob.prefer(webhook=hook.origin + path)
    send(
        Person.named("a_b_c"), "/tables/new/?game=bazaar", **TERMS, guests="bob", greeting=hostile("greeting")
    )
    sweep()

    (posted,) = hook.posts
    assert f"{name} invites you to Bazaar." in json.loads(posted.body)[field]
    assert b"zap" not in posted.body


@pytest.fixture
def post_hostile(clock, hook, bob):
    """No headline holds typed text but names. This is what would become of it if one did."""

    def post(path):
        bob.prefer(webhook=hook.origin + path, mail_when="never")
        outbox.post_trial(bob.user, hostile("token"), hostile("headline"))
        sweep()
        (posted,) = hook.posts
        assert "Bcc" not in posted.headers
        return posted

    return post


@pytest.mark.parametrize(("path", "field"), [(DISCORD, "content"), (MATTERMOST, "text")])
def test_markdown_is_escaped(post_hostile, path, field):
    text = json.loads(post_hostile(path).body)[field]

    for escaped in (rf"\[go\](javascript\:zap) @{GAP}everyone \<!channel\>", r"\<img src\=x", r"\&lt;"):
        assert escaped in text
    assert read_text(text.replace("\\", "").replace(GAP, "")).shown == {"token", "headline"}


def test_slack_gets_entities_and_no_markdown(post_hostile):
    sent = json.loads(post_hostile(SLACK).body)

    assert sent["mrkdwn"] is False
    assert f"@{GAP}everyone &lt;!channel&gt;" in sent["text"]
    reading = read_html(sent["text"].replace(GAP, ""))
    assert (reading.faults, reading.shown) == ([], {"token", "headline"})


def test_ntfy_gets_plain_text(post_hostile):
    posted = post_hostile(NTFY)

    assert posted.headers.get_content_type() == "text/plain"
    assert str(make_header(decode_header(posted.headers["Title"]))) == hostile("token")
    assert posted.body.decode().startswith(hostile("headline"))
