"""Getting two people to a table, and through the first moves of Bargello."""

from itertools import cycle

from playwright.sync_api import expect

from tests.live.person import is_owed

# What the form for a new table suggests.
USUAL_CLOCK = {"move_seconds": 86400, "bank_seconds": 2 * 86400}


def open_table(host, private=False):
    """The link that invites a friend."""
    host.page.goto("/")
    host.page.get_by_role("link", name="New table").click()
    host.page.get_by_role("link", name="Bargello").click()
    expect(host.page.get_by_role("heading", name="A new table of Bargello")).to_be_visible()
    host.page.get_by_label("Private table").set_checked(private)
    host.look("new-table")
    host.page.get_by_role("button", name="Open the table").click()
    return host.page.get_by_label("Send this link").input_value()


def sit_down(host, guest):
    guest.page.goto(open_table(host))
    guest.page.get_by_role("button", name="Join").click()
    for person in (host, guest):
        if not person.scripts:
            person.page.reload()
        expect(person.prompt).to_be_visible()
        person.page.wait_for_load_state()


def reach_first_placement(host, guest, then=""):
    """The person who places first, and the other, each at the table's page."""
    table_id, *people = begin_unseen(host, guest, then)
    for person in people:
        person.page.goto(f"/tables/{table_id}/")
    return people


def begin_unseen(host, guest, then=""):
    """The table's id, the person who places first, and the other. They take turns at the spaces in `then`."""
    table_id = host.api.open_table(**USUAL_CLOCK)
    guest.api.join(table_id)
    for person in (host, guest):
        table = person.api.table(table_id)
        if is_owed(table) and "starting threads" in table["decision"]["prompt"]:
            person.api.move(table)
    people = (host, guest) if is_owed(host.api.table(table_id)) else (guest, host)
    for person, space in zip(cycle(people), then.split()):
        answer = person.api.send(person.api.table(table_id), f"place {space}")
        assert answer.is_success, answer.text
    return table_id, *people


def click_to_first_placement(host, guest):
    """The person who places first, and the other. A tray of one colour needs no arranging."""
    sit_down(host, guest)
    for person in (host, guest):
        person.page.reload()
        if "starting threads" in person.prompt.inner_text():
            person.send()
    for person in (host, guest):
        person.page.reload()
        expect(person.page.locator(".where")).to_contain_text("Placing workers")
    return (host, guest) if host.is_to_move else (guest, host)


def place(person, space):
    person.press(person.page.get_by_role("button", name=f"{space},"))
    person.send()
