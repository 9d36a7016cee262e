import json

from portal.clocks.absence import resign
from portal.clocks.tasks import sweep
from tests.portal.pages import words
from tests.portal.personal.asking import column, download, substitute
from tests.portal.positions import play_on


def test_it_holds_what_i_chose_wrote_and_played(zelda):
    files, finished = download(zelda), zelda.finished

    account = json.loads(files["account.json"])
    assert (account["username"], account["time_zone"]) == ("Zelda", "Pacific/Chatham")
    assert column(files, "addresses", "email") == ["zelda@example.org", "z.second@example.net"]
    assert json.loads(files["people.json"]) == [
        {"name": "ann", "kind": "friend"},
        {"name": "dan", "kind": "block"},
    ]
    assert column(files, "chat", "text") == ["My kettle is broken ☕"]
    assert column(files, "notes", "notes") == ["Corner the market"]
    assert column(files, "invitations-sent", "greeting") == ["Come along"]
    assert column(files, "second-factors", "type") == ["totp"]
    assert len(column(files, "sessions", "device")) == 1
    assert column(files, "events", "name") == ["Winter league", "The Zelda-Cup"]
    assert column(files, "letters", "to") == ["zelda@example.org"]
    assert column(files, "former-seats", "table") == [zelda.lost.pk]
    assert column(files, "results", "score") == finished.result["scores"][:1]
    assert f"/tables/{finished.pk}/" in files["results.csv"].splitlines()[1]
    games = {name: text for name, text in files.items() if name.startswith("games/")}
    assert games == {f"games/bazaar-{finished.pk}.json": zelda.page(finished, "export.json").text}
    assert all(name in files["README.txt"] for name in files.keys() - games.keys() - {"README.txt"})


def test_it_holds_no_key_and_nothing_that_is_someone_elses(zelda, ann):
    everything, running = "".join(download(zelda).values()), zelda.running
    secrets = [
        *(zelda.user.password, zelda.api_token, zelda.user.api_tokens.get().digest),
        *(zelda.browser.session.session_key, "-key", running.seed, zelda.lost.seed, running.invite_key),
        *(seat.token for seat in running.seats.all()),
        *(ann.user.email, "Buy another", '"eve"'),
    ]
    assert [secret for secret in secrets if secret in everything] == []


def test_moves_are_only_those_that_i_made_myself(stocking, ann, bob, cat):
    bob.play(stocking, "choose salt tea")
    ann.play(stocking, "choose silk salt")
    resign(stocking.pk, ann.user)
    sweep(patience=0)
    substitute(stocking, 0, bob, cat)
    bob.play(stocking, "stack tea salt")
    cat.play(stocking, "bid 1")
    assert column(download(ann), "moves", "text") == ["choose silk salt"]

    resign(stocking.pk, cat.user)
    substitute(stocking, 0, bob, ann)
    ann.play(stocking, "sell")
    assert column(download(ann), "moves", "text") == ["choose silk salt", "sell"]
    assert column(download(cat), "moves", "text") == ["bid 1"]


def test_a_game_that_a_substitute_finished_for_me_is_not_included(stocking, ann, bob, cat):
    resign(stocking.pk, ann.user)
    substitute(stocking, 0, bob, cat)
    play_on(stocking, 100)
    assert stocking.seed in "".join(download(cat).values())
    assert stocking.seed not in "".join(download(ann).values())


def test_three_can_be_had_in_an_hour(clock, ann):
    answers = [ann.post("/accounts/data/") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert all(answer.getvalue().startswith(b"PK") for answer in answers[:3])
    assert answers[0]["Content-Disposition"] == 'attachment; filename="turnpost-ann-2030-01-07.zip"'
    assert "no-store" in answers[0]["Cache-Control"]
    assert "The limit is 3" in words(answers[3])


def test_both_pages_take_a_login_and_a_form_of_this_site(ann, visitor):
    ann.browser.handler.enforce_csrf_checks = True
    for address in ("/accounts/data/", "/accounts/delete/"):
        assert "/accounts/login/" in visitor.post(address)["Location"]
        assert ann.get(address)["Content-Type"].startswith("text/html")
        assert ann.post(address).status_code == 403
