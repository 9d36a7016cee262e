import signal

from tests.live.person import Person, is_owed


def test_a_draft_goes_on_after_the_site_is_killed_in_the_middle_of_it(new_site):
    site = new_site.start()
    people = ann, ben, cat = [Person.signed_up_at(site, name) for name in ("ann", "ben", "cat")]
    table = ann.open_table(3, game="agricola", options={"draft": "yes"})
    for each in (ben, cat):
        each.join(table)
    for each in (ben, cat, cat):
        each.move(each.table(table))
    before = [each.table(table) for each in people]
    assert [farm["packs"] for farm in before[0]["view"]["farms"]] == [[7, 6, 5], [], []]

    site.stop(signal.SIGKILL)
    site.start()

    for each, seen in zip(people, before, strict=True):
        now = each.table(table)
        assert (now["view"], now["decision"]) == (seen["view"], seen["decision"])
    while ann.table(table)["view"]["phase"] == "draft":
        picker = next(each for each in people if is_owed(each.table(table)))
        picker.move(picker.table(table))
    for seat, (each, seen) in enumerate(zip(people, before, strict=True)):
        hands = [farm["hand"] for farm in each.table(table)["view"]["farms"]]
        assert set(seen["view"]["farms"][seat]["hand"]) < set(hands[seat])
        assert (len(hands.pop(seat)), hands) == (14, [None, None])
