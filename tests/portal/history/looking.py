"""Reading replays, and taking games out of the site and back in."""

import json
import re
from tempfile import NamedTemporaryFile

from portal.history.replay import Replay
from portal.play.models import Table
from portal.play.sights import sitting_of
from tests.portal.commands import manage
from tests.portal.pages import without_csrf


def replay_page(reader, table, **query):
    """Without what differs between two tables of the same game."""
    response = reader.page(table, "replay/", **query)
    assert response.status_code == 200
    return re.sub(rf"(tables/|tables%2F|table ){table.pk}\b", r"\1N", without_csrf(response))


def positions(table, person):
    """The snapshot behind each page of the replay."""
    reader = sitting_of(table.pk, person.user)
    return [Replay(reader, number).snapshot for number in range(Replay(reader).last + 1)]


def exported(person, table):
    response = person.page(table, "export.json")
    assert response.status_code == 200
    return response.json()


def importgame(content, *arguments):
    """What the command prints."""
    with NamedTemporaryFile(suffix=".json") as file:
        file.write(content if isinstance(content, bytes) else json.dumps(content).encode())
        file.flush()
        return " ".join(manage("importgame", file.name, *arguments))


def imported(content, *arguments):
    return Table.objects.get(pk=re.search(r"Stored as table (\d+)", importgame(content, *arguments))[1])


def play_on_from(person, table, **fields):
    """The new table, or None."""
    response = person.act(table, "play-on", **fields)
    found = re.fullmatch(r"/tables/(\d+)/", response.get("Location", ""))
    return found and Table.objects.get(pk=found[1])
