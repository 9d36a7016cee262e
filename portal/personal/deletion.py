"""Deleting an account, in one transaction. Its row stays, emptied, since other people's games point to it."""

from functools import partial

from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models import Q

from portal.accounts.models import MailWhen, User
from portal.lobby.withdrawing import withdraw_from_lobby
from portal.personal import mentions
from portal.personal.holdings import Fate
from portal.personal.inventory import HOLDINGS
from portal.personal.leaving import leave_games
from portal.play.models import IN_PLAY, Table
from portal.site.background import after_commit
from portal.site.refusals import NotAllowed
from portal.site.transactions import writing
from portal.sockets.nudges import hang_up_on


def former_name(user: User) -> str:
    """No account can be given it, since it holds a space."""
    return f"Former player {user.pk}"


def check_not_needed(user: User) -> None:
    others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    if user.is_superuser and not others.exists():
        raise NotAllowed("You are this site’s only administrator. Make someone else one before you go.")


def delete_account(user_id: int) -> None:
    """Deleting twice is deleting once."""
    with writing():
        user = _locked(user_id)
        if user.username == former_name(user):
            return
        check_not_needed(user)
        name, addresses = user.username, mentions.addresses_of(user)

        withdraw_from_lobby(user)
        user = _emptied(user)
        mentions.reword_prompts(user)
        leave_games(user)
        # After the tables, since leaving them may write notices and turns.
        _erase_rows(user)
        mentions.erase(user, name, addresses)

        hang_up_on(user.pk)
        after_commit(partial(mentions.erase_mail_files, addresses))


def _locked(user_id: int) -> User:
    """Tables before people, as at a game's end. The administrators too, or the last two could both go."""
    tables = Table.objects.filter(seats__user=user_id, status__in=IN_PLAY).order_by("pk")
    list(tables.select_for_update(of=["self"]).values_list("pk"))
    people = User.objects.filter(Q(pk=user_id) | Q(is_superuser=True)).order_by("pk")
    return {each.pk: each for each in people.select_for_update(no_key=True)}[user_id]


def _emptied(user: User) -> User:
    """A new object, so that every field is reset without being named."""
    blank = User(pk=user.pk, username=former_name(user), is_active=False, mail_when=MailWhen.NEVER)
    blank.set_unusable_password()
    blank.save()
    return blank


def _erase_rows(user: User) -> None:
    for holding in HOLDINGS:
        if holding.fate is Fate.ERASED:
            mentions.erase_admin_log(holding.of(user))
            holding.of(user).delete()
    for key in [session.pk for session in Session.objects.iterator() if _is_of(session, user)]:
        Session.objects.filter(pk=key).delete()


def _is_of(session: Session, user: User) -> bool:
    """A login that is still waiting for its second factor, or for a confirmation, counts too."""
    kept = session.get_decoded()
    begun = kept.get("account_login") or {}
    return bool(kept.get(SESSION_KEY) == str(user.pk) or begun.get("user_pk") == user_pk_to_url_str(user))
