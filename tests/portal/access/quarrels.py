"""Every action for which somebody types a reason, each taken once through its form."""

from portal.clocks.models import Proposal
from portal.moderation.models import Report
from portal.play.mending import cut_before
from tests.portal.access.steps import break_rules, send
from tests.portal.hostile import hostile


def rule_on(club, table, action, **fields):
    send(club.judge, f"/moderation/tables/{table.pk}/{action}/", reason=hostile(action), **fields)
    table.refresh_from_db()


def sanction(club, person, deed, **fields):
    address = f"/moderation/people/{person.user.pk}/?deed={deed}"
    send(club.judge, address, reason=hostile(deed.partition("-")[0]), **fields)
    return person.user.sanctions.first()


def mend(club, table):
    """A game that has just started, which then stands where it stood but for the rival's first turn."""
    rival = club.rival.user.pk
    rule_on(club, table, "pause")
    rule_on(club, table, "resume")
    rule_on(club, table, "replace", player=rival)
    rule_on(club, table, "give-back", player=rival)
    send(club.player, f"/tables/{table.pk}/propose-replacement/", player=rival, reason=hostile("propose"))
    send(club.player, f"/tables/{table.pk}/refuse/", number=Proposal.objects.get(table=table).pk)
    club.player.play(table, "sell")
    cut = cut_before(table, table.version)
    rule_on(club, table, "rewind", before=cut.version, stamp=cut.stamp)
    break_rules(table, "It has passed.")
    rule_on(club, table, "retry")
    rule_on(club, table, "extend", player=3, seen=table.version, seconds=3600)
    rule_on(club, table, "caretaker", player=3, seen=table.version)
    rule_on(club, table, "look")


def settle_the_rest(club):
    side = club.sides[False]
    for action in ("annul", "reinstate"):
        rule_on(club, side.finished, action)
    club.ended = club.table(False, club.seated)
    rule_on(club, club.ended, "end", end="on", cancel="on")
    for deed in ("hide", "show"):
        send(club.judge, f"/moderation/messages/{side.message.pk}/?deed={deed}", reason=hostile(deed))
    _handle_reports(club, side.report)
    _sanction_people(club)
    for deed in ("put-up", "take-down", "stop", "start", "messages", "put-up"):
        send(
            club.judge,
            f"/moderation/site/?deed={deed}",
            reason=hostile(deed),
            text=hostile("banner"),
            most=40,
        )


def _handle_reports(club, report):
    for deed in ("take-over", "note", "release"):
        send(club.judge, f"/moderation/reports/{report.pk}/?deed={deed}", reason=hostile(deed))
    _answer(club, club.report(club.player, "player=gus", "own-report"))


def _sanction_people(club):
    warning = sanction(club, club.player, "warn")
    send(club.player, f"/accounts/sanctions/?deed=appeal-{warning.pk}", text=hostile("appeal"))
    _answer(club, Report.objects.last())
    for deed, fields in (("mute", {"length": 24}), ("rename", {"name": "rover"})):
        sanction(club, club.rival, f"lift-{sanction(club, club.rival, deed, **fields).pk}")
    sanction(club, club.banned, "suspend", length=24)
    for deed in ("appoint", "dismiss"):
        sanction(club, club.guest, deed)
    chosen = {"action": "confirm_address", "_selected_action": club.guest.user.pk}
    send(club.judge, "/admin/accounts/user/", **chosen, reason=hostile("admin"))


def _answer(club, report):
    address = f"/moderation/reports/{report.pk}/?deed=resolve"
    send(club.administrator, address, verdict="dismissed", reason=hostile("answer"))
