import json
from email.header import decode_header, make_header

import pytest

from portal.notices.webhooks import checked_webhook, parcel_for, post_webhook
from portal.site.outgoing import NotDelivered
from portal.site.refusals import BadInput
from tests.web import WebServer

LINK = "https://games.example.org/tables/7/"
DISCORD = "https://chat.example.org/api/webhooks/123/to-ken"
SLACK = "https://chat.example.org/services/T01/B02/token"
MATTERMOST = "https://chat.example.org/hooks/token"
GAP = "\N{ZERO WIDTH SPACE}"


@pytest.fixture
def server(settings):
    with WebServer() as server:
        settings.WEBHOOK_HOSTS = (server.origin,)
        yield server


def message(url, title, text):
    parcel = parcel_for(url, title, text, LINK)
    assert parcel.headers == {"Content-Type": "application/json"}
    return json.loads(parcel.body)


def test_webhooks_are_off_until_the_operator_lists_hosts():
    with pytest.raises(BadInput, match="does not send webhooks"):
        checked_webhook(DISCORD)


def test_a_refusal_names_the_allowed_hosts(settings):
    settings.WEBHOOK_HOSTS = ("https://chat.example.org", "https://ntfy.example.org")

    with pytest.raises(BadInput, match=r"https://chat\.example\.org/ or https://ntfy\.example\.org/"):
        checked_webhook("https://other.invalid/topic")
    with pytest.raises(BadInput, match="at most 500"):
        checked_webhook("https://ntfy.example.org/" + "x" * 500)


def test_an_address_is_tidied(settings):
    settings.WEBHOOK_HOSTS = ("https://chat.example.org",)

    assert checked_webhook(" https://CHAT.example.org/Topic#top ") == "https://chat.example.org/Topic"
    assert checked_webhook(f"{DISCORD}/slack?thread_id=4") == f"{DISCORD}?thread_id=4"


def test_discord_gets_no_mentions_or_markup():
    sent = message(DISCORD, "ann_b's *table*", "@everyone <@1> [go](http://a.invalid)\n# Big\n1. `one`")

    assert sent["allowed_mentions"] == {"parse": []}
    assert sent["content"].splitlines() == [
        r"**ann\_b's \*table\***",
        rf"@{GAP}everyone \<@{GAP}1\> \[go\](http\://a.invalid)",
        r"\# Big",
        r"1\. \`one\`",
        LINK,
    ]


def test_a_long_message_fits_discord_and_keeps_its_link():
    content = message(DISCORD, "*" * 3000, "@" * 3000)["content"]

    assert len(content) <= 2000
    assert content.endswith(f"…\n{LINK}")


@pytest.mark.parametrize("url", [SLACK, "https://hooks.slack.com/other"])
def test_slack_gets_no_mentions_or_markup(url):
    sent = message(url, "Ann & Bob", "<!channel> @here *now*")

    assert sent["mrkdwn"] is False
    assert sent["text"] == f"Ann &amp; Bob\n&lt;!channel&gt; @{GAP}here *now*\n{LINK}"


def test_mattermost_gets_escaped_markdown():
    assert message(MATTERMOST, "Go", "@all *now*") == {"text": f"**Go**\n@{GAP}all \\*now\\*\n{LINK}"}


def test_any_other_server_is_taken_for_ntfy(server):
    post_webhook(f"{server.origin}/topic?auth=key", "Zoë’s turn\r\nEmail: a@example.org", "Bid 3 ƒ", LINK)

    [posted] = server.posts
    assert posted.path == "/topic?auth=key"
    assert str(make_header(decode_header(posted.headers["Title"]))) == "Zoë’s turn Email: a@example.org"
    assert posted.headers["Email"] is None
    assert posted.headers["Click"] == LINK
    assert posted.body.decode() == f"Bid 3 ƒ\n{LINK}"


def test_a_failure_keeps_the_path_secret(server):
    server.status = 404

    with pytest.raises(NotDelivered, match="status 404") as raised:
        post_webhook(f"{server.origin}/api/webhooks/1/hush", "Go", "Now", LINK)
    assert "hush" not in str(raised.value)
    assert "allowed_mentions" in json.loads(server.posts[0].body)


def test_a_host_taken_off_the_list_is_not_contacted(server, settings):
    url = checked_webhook(f"{server.origin}/topic")
    settings.WEBHOOK_HOSTS = ("https://ntfy.example.org",)

    with pytest.raises(BadInput):
        post_webhook(url, "Go", "Now", LINK)
    assert server.connections == 0
