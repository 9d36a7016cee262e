"""What holds for every action of a moderator on a table."""

import pytest

from portal.moderation.models import Entry
from tests.portal.clocks.waiting import take_turn
from tests.portal.history.endings import play_out
from tests.portal.history.looking import exported, imported
from tests.portal.moderation.tables.ruling import (
    all_of,
    audited,
    cut,
    desk,
    forget_mail,
    mailed,
    preview,
    rule,
    send,
    turn_of,
)
from tests.portal.pages import words

MARKED = "See [@9], [@0], [wood|x], [[] and <b>this</b>"
DEEDS = [
    "pause",
    "resume",
    "extend",
    "caretaker",
    "replace",
    "give-back",
    "rewind",
    "retry",
    "look",
    "end",
    "annul",
    "reinstate",
]


def prepared(deed, moderator, table, person):
    """Brings the table to where the deed is in order, and gives its fields."""
    player = {"player": person.user.pk}
    if earlier := {"resume": "pause", "give-back": "replace", "reinstate": "annul"}.get(deed):
        rule(moderator, table, earlier, **player)
    if deed == "rewind":
        return cut(preview(moderator, table, 3))
    return {**turn_of(person, table), "seconds": 3600} if deed in ("extend", "caretaker") else player


@pytest.mark.parametrize("deed", DEEDS)
def test_each_is_audited_announced_and_mailed(request, trading, mod, ann, bob, cat, deed):
    table = request.getfixturevalue("broken") if deed == "retry" else trading
    fields = prepared(deed, mod, table, ann)
    forget_mail()
    entries, seen = len(audited()), table.log.filter(audience=None).count()

    rule(mod, table, deed, reason=MARKED, **fields)

    assert audited()[entries:] == [("mona", deed.replace("-", "_"), False)]
    assert (Entry.objects.first().reason, Entry.objects.first().table) == (MARKED, table)
    announcement, *others = cat.log(table)[seen:]
    assert announcement.startswith("A moderator ")
    assert not [line for line in (announcement, *others) if "mona" in line or "wood" in line]
    lines = bob.log(table)
    assert MARKED in lines[len(lines) - lines[::-1].index(announcement)]

    letters = mailed()
    if deed == "caretaker":
        assert "It is your turn." in letters["bob"].pop()
    assert {name: len(texts) for name, texts in letters.items()} == {"ann": 1, "bob": 1}
    assert all(MARKED in text and "mona" not in text for (text,) in letters.values())
    called = [name for name, (text,) in letters.items() if "It is your turn." in text]
    assert deed == "caretaker" or called == ["ann"] * (deed in ("resume", "give-back", "rewind", "retry"))


def test_a_bad_reason_is_refused_and_what_was_typed_is_kept(trading, mod, ann, cat):
    before = all_of(trading)
    for reason in ("", "\ufeff\u2060", "a\x00b", "x" * 1001):
        page = send(mod, trading, "replace", reason, player=ann.user.pk, substitute="cat")
        assert (page.status_code, all_of(trading)) == (422, before)
        assert 'value="cat"' in page.text
    assert "x" * 1001 in page.text

    refusal = send(mod, trading, "rewind", " ", **cut(preview(mod, trading, 3)))
    assert (refusal.status_code, all_of(trading)) == (422, before)
    rule(mod, trading, "pause", reason="x" * 499 + "\r\n" + "x" * 500)


def test_the_reason_is_for_the_players_alone_even_when_the_game_is_over(short_table, mod, ann, bob, visitor):
    table = play_out(short_table(ann, bob), turns=2)
    rule(mod, table, "extend", reason=MARKED, seconds=3600, **turn_of(ann, table))
    for part in ("", "log/"):
        assert MARKED in words(bob.page(table, part))
        assert "<b>this" not in bob.page(table, part).text
        assert "wood" not in words(visitor.page(table, part))

    play_out(table)
    assert "wood" not in words(visitor.page(table, "log/"))
    for reader in (ann, visitor):
        assert "wood" not in words(reader.page(table, "replay/", move=5, seat=0))
    assert not imported(exported(ann, table)).log.filter(text__contains="wood")


def test_whoever_has_or_had_a_seat_can_do_nothing(clock, a_table, mod, other_mod, bob, cat):
    table = a_table(mod, bob)
    take_turn(table, mod)
    assert (send(mod, table, "look").status_code, audited()) == (403, [])

    rule(other_mod, table, "replace", player=mod.user.pk, substitute="cat")
    fields = {**turn_of(bob, table), **cut(preview(other_mod, table, 0)), "seconds": 3600}
    before = all_of(table)
    assert {send(mod, table, deed, **fields).status_code for deed in DEEDS} == {403}
    assert mod.get(desk(table, "secrets/")).status_code == 403
    assert all_of(table) == before


def test_a_private_table_can_be_mended_but_not_watched(clock, a_table, mod, ann, bob):
    table = a_table(ann, bob, private=True)
    rule(mod, table, "pause")
    rule(mod, table, "look")

    assert (table.status, mod.get(desk(table)).status_code) == ("paused", 200)
    assert {mod.page(table, part).status_code for part in ("", "log/", "replay/", "remedies/")} == {404}
    assert mod.api("GET", f"/tables/{table.pk}").status_code == 404


@pytest.mark.parametrize("nonsense", ["9" * 5000, "\x00"], ids=["huge", "nul"])
def test_nonsense_in_any_other_field_changes_nothing(trading, mod, bob, nonsense):
    fields = dict.fromkeys(("player", "seen", "seconds", "substitute", "before", "stamp"), nonsense)
    before = all_of(trading)
    for deed in ("extend", "caretaker", "replace", "give-back", "rewind"):
        assert send(mod, trading, deed, **fields).status_code in (302, 409, 422)
    for remedy in ("propose-rewind", "propose-replacement", "propose-retry"):
        assert bob.act(trading, remedy, reason="Why not", **fields).status_code in (302, 409, 422)
    assert mod.get(desk(trading, "rewind/"), page=nonsense).status_code == 200
    assert all_of(trading) == before


def test_a_table_that_has_not_started_can_only_be_ended(clock, a_table, mod, ann):
    table = a_table(ann, players=3)
    fields = {"player": ann.user.pk, "seen": table.version, "seconds": 3600, "before": 1}
    for deed in ("pause", "replace", "rewind", "look", "annul"):
        send(mod, table, deed, **fields)
    assert (audited(), mod.get(desk(table, "secrets/")).status_code) == ([], 403)

    rule(mod, table, "end")
    assert table.status == "abandoned"
    assert "A moderator" in mailed()["ann"][0]


def test_there_is_no_page_for_a_table_that_does_not_exist(mod):
    assert {mod.get(f"/moderation/tables/{number}/").status_code for number in (7, 10**30)} == {404}
