from portal.lobby.models import Invitation
from portal.lobby.withdrawing import withdraw_from_lobby
from tests.portal.lobby.rooms import organise, seated


def test_withdrawing_leaves_open_tables_and_no_invitation_but_no_game(a_table, ann, bob, cat):
    shared, alone, running = a_table(ann, bob, players=3), a_table(ann, players=2), a_table(ann, bob)
    unfilled, organised = organise(ann, "bob cat"), organise(ann, "bob bot")
    bob.act(organised, "join")
    ann.act(shared, "seats", guests="cat", greeting="Ring me")
    cat.act(a_table(cat, players=3), "seats", guests="ann bob")

    withdraw_from_lobby(ann.user)

    assert (seated(shared), shared.host) == (["bob"], bob.user)
    statuses = [bob.read(each)["status"] for each in (shared, alone, running, unfilled, organised)]
    assert statuses == ["open", "abandoned", "running", "abandoned", "running"]
    assert [(each.inviter, each.guest) for each in Invitation.objects.all()] == [(cat.user, bob.user)]
