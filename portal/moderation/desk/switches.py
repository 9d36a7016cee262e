"""What a moderator sets for the whole site: the banner, maintenance and the rate limits."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from portal.accounts.models import User
from portal.clocks import crediting
from portal.moderation import audit
from portal.moderation.models import Action
from portal.moderation.powers import check_moderator
from portal.play import outages
from portal.play.bulletin import bulletin, standing_banner
from portal.site.durations import rough_span
from portal.site.limits import ADJUSTABLE, Limit, changed_limits
from portal.site.locks import lock_until_commit
from portal.site.models import LONGEST_BANNER, Banner, Rate
from portal.site.refusals import BadInput, Refusal
from portal.site.transactions import writing
from portal.site.user_text import tidy
from portal.sockets.nudges import nudge_everyone

FURTHEST_END = timedelta(days=365)


def put_up_banner(moderator: User, text: str, until: datetime | None, reason: str) -> None:
    check_moderator(moderator)
    text = tidy(" ".join(text.split()), LONGEST_BANNER, "A banner")
    if not text:
        raise BadInput("Write the banner first.")
    if until and not timezone.now() < until <= timezone.now() + FURTHEST_END:
        raise BadInput("The banner’s end must be in the future, and at most a year away.")
    with writing():
        lock_until_commit("banner")
        if Banner.objects.filter(text=text, until=until).exists():
            raise Refusal("That banner is up already.")
        Banner.objects.update_or_create(pk=1, defaults={"text": text, "until": until})
        ending = f" until {until.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if until else ""
        audit.record(moderator, Action.BANNER, reason, f"Put up{ending}: “{text}”")
    _show_everyone()


def take_down_banner(moderator: User, reason: str) -> None:
    check_moderator(moderator)
    with writing():
        taken_down, _ = standing_banner().delete()
        if not taken_down:
            raise Refusal("The banner is down already.")
        audit.record(moderator, Action.BANNER, reason, "Took it down.")
    _show_everyone()


def stop_clocks(moderator: User, reason: str) -> None:
    check_moderator(moderator)
    with writing():
        if not outages.halt(timezone.now()):
            raise Refusal("The clocks are stopped already.")
        audit.record(moderator, Action.MAINTENANCE, reason, "Stopped all clocks.")
    _show_everyone()


def start_clocks(moderator: User, reason: str) -> None:
    """A table at a time, so that moves go on meanwhile. If it is cut short, the clocks stay stopped."""
    check_moderator(moderator)
    reason = audit.tidy_reason(reason)
    if outages.halted_since():
        crediting.credit_clocks()
    with writing():
        halt = outages.end_halt(timezone.now())
        if halt is None:
            raise Refusal("The clocks are running already.")
        crediting.put_off_expiries(halt)
        length = rough_span(max(halt.length, timedelta(seconds=1)))
        audit.record(moderator, Action.MAINTENANCE, reason, f"Started the clocks again after {length}.")
    _show_everyone()


def set_limit(moderator: User, limit: Limit, most: int, reason: str) -> None:
    check_moderator(moderator)
    lowest, highest = ADJUSTABLE[limit]
    if not lowest <= most <= highest:
        raise BadInput(f"The limit on {limit.things} is from {lowest} to {highest}.")
    with writing():
        rate, _ = Rate.objects.select_for_update().get_or_create(
            limit=limit.name, defaults={"most": limit.usual}
        )
        if rate.most == most:
            raise Refusal(f"The limit is {most} already.")
        detail = f"From {rate.most} to {most} {limit.things} in {limit.period}."
        rate.most = most
        rate.save()
        audit.record(moderator, Action.LIMIT, reason, detail)
    changed_limits.forget()


def _show_everyone() -> None:
    bulletin.forget()
    nudge_everyone()
