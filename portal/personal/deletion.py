"""Deleting an account, in one transaction. Its row stays, emptied, since other people's games point to it."""

from functools import partial

from allauth.account.utils import user_pk_to_url_str
from django.contrib.sessions.models import Session

from portal.accounts.locks import lock_with_tables
from portal.accounts.models import Login, MailWhen, User
from portal.chat.talk import nudge_readers_of
from portal.history import ratings
from portal.lobby.withdrawing import withdraw_from_lobby
from portal.personal import mentions
from portal.personal.holdings import Fate
from portal.personal.inventory import HOLDINGS
from portal.personal.leaving import leave_games
from portal.play.models import IN_PLAY
from portal.site.background import after_commit
from portal.site.refusals import NotAllowed
from portal.site.transactions import writing
from portal.sockets.nudges import hang_up_on


def check_not_needed(user: User) -> None:
    others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    if user.is_superuser and not others.exists():
        raise NotAllowed("You are this site’s only administrator. Make someone else one before you go.")


def delete_account(user_id: int) -> None:
    """Deleting twice is deleting once."""
    with writing():
        user = _locked(user_id)
        if user.is_deleted:
            return
        check_not_needed(user)
        name, addresses = user.username, mentions.addresses_of(user)

        withdraw_from_lobby(user)
        _lock_ratings(user)
        user = _emptied(user)
        mentions.reword_prompts(user)
        leave_games(user)
        nudge_readers_of(user)
        # After the tables, since leaving them may write notices and turns.
        _erase_rows(user)
        mentions.erase(user, name, addresses)

        hang_up_on(user.pk)
        after_commit(partial(mentions.erase_mail_files, addresses))
        after_commit(partial(_erase_begun_logins, user))


def _locked(user_id: int) -> User:
    """The administrators too, or the last two could both go."""
    return lock_with_tables(User.objects.get(pk=user_id), beside=User.objects.filter(is_superuser=True))[
        user_id
    ]


def _lock_ratings(user: User) -> None:
    """Leaving may end a game. Once the name has changed, a rebuilding of the ratings would wait for this."""
    in_play = user.seats.filter(table__status__in=IN_PLAY)
    for slug in sorted(set(in_play.values_list("table__slug", flat=True))):
        ratings.lock(slug)


def _emptied(user: User) -> User:
    """A new object, so that every field is reset without being named."""
    blank = User(pk=user.pk, username=user.former_name, is_active=False, mail_when=MailWhen.NEVER)
    blank.set_unusable_password()
    blank.save()
    return blank


def _erase_rows(user: User) -> None:
    Session.objects.filter(pk__in=user.logins.values("session")).delete()
    for holding in HOLDINGS:
        if holding.fate is Fate.ERASED:
            mentions.erase_admin_log(holding.of(user))
            holding.of(user).delete()


def _erase_begun_logins(user: User) -> None:
    """One that waits for a code or a confirmation has no Login. It cannot go on, but may hold an address."""
    for session in list(Session.objects.exclude(pk__in=Login.objects.values("session"))):
        begun = session.get_decoded().get("account_login") or {}
        if begun.get("user_pk") == user_pk_to_url_str(user):
            session.delete()
