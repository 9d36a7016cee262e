from portal.site.locks import alone
from tests.portal.races import at_once


def is_free(name):
    def attempt():
        with alone(name, wait=False) as is_alone:
            return is_alone

    return at_once(attempt) == [True]


def test_a_lock_keeps_out_only_its_own_name_and_only_while_it_is_held(commits):
    with alone("one", wait=True) as is_alone:
        assert (is_alone, is_free("one"), is_free("two")) == (True, False, True)
    assert is_free("one")
