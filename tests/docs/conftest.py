from tests.portal.clubs.conftest import olga, send_round
from tests.portal.conftest import _fresh_rate_limits, a_table, ann, bob, clock, visitor
from tests.portal.replies.conftest import post

__all__ = ["_fresh_rate_limits", "a_table", "ann", "bob", "clock", "olga", "post", "send_round", "visitor"]
