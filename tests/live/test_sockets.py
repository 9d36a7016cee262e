"""Who may open a socket, and what it carries."""

from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from portal.hosting.connections import FRAMES_A_MINUTE
from portal.sockets.crowding import MOST_SOCKETS
from tests.live.person import Person, start_game
from tests.live.sockets import frames_until, frames_until_closed, open_socket


@pytest.fixture
def visitor(site):
    return Person(site)


def at(table_id):
    return f"/ws/tables/{table_id}/"


def is_accepted(person, path, **details):
    try:
        with open_socket(person, path, **details):
            return True
    except InvalidStatus as refusal:
        status = refusal.response.status_code
    assert status == 403
    return False


def test_a_move_gives_a_frame_with_only_the_table_and_its_version(ada, ben, visitor):
    table_id = start_game(ada, ben)

    with open_socket(ben, at(table_id)) as players, open_socket(visitor, at(table_id)) as spectators:
        version = ada.move(ada.table(table_id))["version"]

        nudge = {"table": table_id, "version": version}
        # The nudges about the table's start may still have been on their way.
        allowed = [{"changed": "games"}, *({**nudge, "version": each} for each in range(version + 1))]
        for socket in (players, spectators):
            assert all(frame in allowed for frame in frames_until(socket, nudge))


def test_the_lobby_hears_of_new_tables_and_of_my_games(ada, ben):
    with open_socket(ada, "/ws/") as socket:
        table_id = ben.open_table()
        frames = frames_until(socket, {"changed": "lobby"})
        ada.join(table_id)
        frames += frames_until(socket, {"changed": "games"})

    assert all(frame.keys() == {"changed"} for frame in frames)


def test_the_lobby_is_for_members(visitor):
    assert not is_accepted(visitor, "/ws/")


@pytest.mark.parametrize(
    "origin",
    [None, "null", "http://other.example.org", "http://127.0.0.1", "http://127.0.0.1:{other_port}"],
)
def test_a_page_from_elsewhere_is_refused(site, ada, origin):
    origin = origin and origin.format(other_port=site.port - 1)

    for path in ("/ws/", at(ada.open_table())):
        assert is_accepted(ada, path)
        assert not is_accepted(ada, path, origin=origin)


def test_anyone_may_watch_a_public_table(ada, ben, visitor):
    path = at(ada.open_table())

    assert is_accepted(ben, path)
    assert is_accepted(visitor, path)


@pytest.mark.parametrize("bots", [0, 1], ids=["open", "running"])
def test_only_its_players_may_watch_a_private_table(ada, ben, visitor, bots):
    path = at(ada.open_table(private=True, bots=bots))

    assert is_accepted(ada, path)
    assert not is_accepted(ben, path)
    assert not is_accepted(visitor, path)


def test_leaving_a_private_table_ends_the_socket(ada, ben):
    table_id = ada.open_table(players=3, private=True)
    ada.post(f"/tables/{table_id}/seats/", guests="ben")
    version = ben.join(table_id)["version"]

    with open_socket(ben, at(table_id)) as leavers, open_socket(ada, at(table_id)) as hosts:
        ben.post(f"/tables/{table_id}/leave/")

        assert all(frame.get("version", 0) <= version for frame in frames_until_closed(leavers))
        assert frames_until(hosts, {"table": table_id, "version": version + 1})
    assert not is_accepted(ben, at(table_id))


@pytest.mark.parametrize("path", ["/", "/ws", "/ws/other/", at("x"), at(999_999), at("9" * 30), "/ws/%00/"])
def test_an_unknown_path_is_refused(ada, path):
    assert not is_accepted(ada, path)


def test_junk_frames_are_ignored(site, ada, ben):
    table_id = ada.open_table(players=3)

    with open_socket(ada, at(table_id)) as socket:
        for junk in ("", "{not json", '{"type": "nudge"}', b"", b"\x00\xff"):
            socket.send(junk)
        version = ben.join(table_id)["version"]

        assert frames_until(socket, {"table": table_id, "version": version})
    assert not site.trouble, site.console


@pytest.mark.parametrize("message", ["x" * 200_000, ["x" * 1000] * 20], ids=["whole", "in fragments"])
def test_a_large_message_ends_that_socket_alone(site, ada, ben, message):
    table_id = ada.open_table(players=3)

    with open_socket(ada, at(table_id)) as noisy, open_socket(ada, at(table_id)) as quiet:
        with suppress(ConnectionClosed):
            noisy.send(message)
        frames_until_closed(noisy)
        version = ben.join(table_id)["version"]

        assert frames_until(quiet, {"table": table_id, "version": version})
    assert not site.trouble, site.console


@pytest.mark.parametrize("kind", ["send", "ping"])
def test_a_flood_of_frames_ends_the_socket(site, ada, kind):
    with open_socket(ada, "/ws/") as noisy:
        with suppress(ConnectionClosed):
            for number in range(2 * FRAMES_A_MINUTE):
                getattr(noisy, kind)(str(number))

        assert frames_until_closed(noisy) == []
    assert not site.trouble, site.console


def test_a_socket_too_many_is_closed_with_a_code_that_says_so(site, ben, visitor):
    path = at(ben.open_table(players=3))

    with ExitStack() as sockets:
        for _ in range(MOST_SOCKETS + 1):
            last = sockets.enter_context(open_socket(visitor, path))
        frames_until_closed(last)

        assert last.close_code == 4429
        assert is_accepted(ben, path)
    assert not site.trouble, site.console
