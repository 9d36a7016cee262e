"""Walking a route, and whether each answer is what the statement of who may use it promises."""

from dataclasses import dataclass

from tests.portal.access.roles import EVERYONE
from tests.portal.access.visits import SESSIONS, Answer, Visit, make

_TURNED_TO = ("/accounts/login/", "/admin/login/", "/accounts/sanctions/")


@dataclass
class Call:
    visit: Visit
    role: str
    private: bool
    address: str
    leads_to: str
    answer: Answer

    @property
    def may(self):
        return self.role in self.visit.allowed(self.private)

    def __str__(self):
        side = "private" if self.private else "public"
        return f"{self.visit.method} {self.address} ({side}) as the {self.role}, answered {self.answer}"


def walk(club, route, visits):
    calls = []
    for visit in visits:
        for private in visit.privacies(route):
            with visit.staged(club, private) as scene:
                address, leads_to = scene.filled(visit.address(route)), scene.filled(visit.leads_to)
                calls += [
                    Call(visit, role, private, address, leads_to, make(visit, route, scene, role))
                    for role in sorted(EVERYONE)
                ]
    return calls


def breaches(calls, secrets):
    """A refusal holds no secret at all, unless it is a page that its reader may open anyway."""
    pages = [call for call in calls if call.visit.method == "GET"]
    may_open = {(role, call.private) for call in pages for role in call.visit.allowed(call.private)}
    found = []
    for call in calls:
        is_reader = call.may or (call.visit.method == "POST" and (call.role, call.private) in may_open)
        found += [f"{wrong}: {call}" for wrong in (*_wrongs(call), *_leaks(call, secrets, is_reader))]
    return found


def _wrongs(call):
    visit, answer = call.visit, call.answer
    if answer.status >= 500:
        yield f"Crashed with {answer.response.exc_info}"
    if answer.status < 400 and "no-store" not in answer.response.get("Cache-Control", ""):
        yield "May be cached"
    if call.may:
        if not _got_through(call):
            yield "Did not get through"
        if visit.method == "GET" and answer.changed - SESSIONS - (visit.stores or set()):
            yield "Changed something by following a link"
    elif answer.changed:
        yield "Changed something without the right"
    elif not _was_turned_away(call):
        yield "Was not turned away"


def _got_through(call):
    answer = call.answer
    if answer.status >= 400 or answer.complaints:
        return False
    if call.visit.method == "POST" and call.visit.stores is None:
        return bool(answer.changed - SESSIONS)
    if call.visit.method == "POST" and call.visit.stores:
        return bool(answer.changed & call.visit.stores) and "/reauthenticate/" not in answer.location
    return answer.status == 200 or _was_led_on(call)


def _was_led_on(call):
    location = call.answer.location
    return bool(call.leads_to) and location.startswith(call.leads_to) and not location.startswith(_TURNED_TO)


def _was_turned_away(call):
    visit, answer = call.visit, call.answer
    if answer.status in (401, 403, 404, 409) or answer.complaints or answer.location.startswith(_TURNED_TO):
        return True
    if visit.method == "GET":
        return answer.status == 302 and not _was_led_on(call)
    # A form that is shown again holds its refusal.
    is_shown_again = answer.status == 200 and "<html" in answer.text
    return is_shown_again or call.role in visit.idle


def _leaks(call, secrets, is_reader):
    answer = call.answer
    everything = f"{answer.text} {answer.response.headers} {answer.complaints}"
    for name, (texts, readers) in secrets.items():
        is_shown = any(text in everything for text in texts if text not in call.address)
        if call.may and name in call.visit.shows:
            if not is_shown:
                yield f"Was not shown {name}"
        elif is_shown and not (is_reader and call.role in readers):
            yield f"Was shown {name}"
