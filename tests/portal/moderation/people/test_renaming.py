from tests.portal.listening import frames_during
from tests.portal.moderation.people.acting import do, lift
from tests.portal.pages import field_value, words
from tests.portal.persons import Person


def rename(person, name):
    answer = person.post("/accounts/name/", username=name)
    person.user.refresh_from_db()
    return answer


def test_the_old_name_stays_away_and_the_limit_is_not_spent(mod):
    rude = Person.named("Rude")
    do(mod, "rename", rude, name="player7")
    for name in ("Rude", "r.u.d.e", "rude2"):
        assert "took the name Rude" in words(rename(rude, name))
    for name in ("one", "two", "three"):
        rename(rude, name)
    assert rude.user.username == "three"

    lift(mod, rude)
    assert rude.user.username == "three"


def test_a_name_that_has_been_taken_is_not_given_back(mod, ann):
    do(mod, "rename", ann, name="player7")
    rename(Person.named("dan"), "ann")
    lift(mod, ann)
    assert ann.user.username == "player7"
    assert ann.user.sanctions.get().lifted_at


def test_open_pages_show_the_new_name(commits, trading, a_table, mod, ann, bob):
    waiting = a_table(ann, players=3)
    stamps = [field_value(page, "stamp") for page in (bob.page(trading), bob.page(waiting, "seats/"))]
    frames = frames_during(lambda: do(mod, "rename", ann, name="player7"), trading, bob)
    assert {"table": trading.pk, "version": trading.version} in frames
    assert "player7" in words(bob.page(trading, htmx=True, stamp=stamps[0]))
    assert "player7" in words(bob.page(waiting, "seats/", htmx=True, stamp=stamps[1]))


def test_each_table_in_play_is_told_once_of_a_forced_name(trading, a_table, mod, ann, bob):
    shared = a_table(ann, mod)
    do(mod, "rename", ann, name="player7")
    assert bob.log(trading)[-1] == "A moderator renamed player7."
    told = [line for line in mod.log(shared) if "moderator" in line]
    assert told == ["A moderator who plays at this table has renamed player7."]
    lift(mod, ann)
    assert bob.log(trading)[-2:] == ["A moderator renamed ann."] * 2
