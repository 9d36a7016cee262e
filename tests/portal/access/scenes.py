"""What a visit's address and form can name, as in "{table.pk}"."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str

from portal.accounts.first_admin import offer_link
from portal.notices.unsubscribing import unsubscribe_url
from portal.play.mending import cut_before
from portal.play.models import Table
from tests.portal.accounts.browsers import Phone

PHONE = Phone("JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP")


class Scene:
    """The club's public side or its private one. A state may change the table, or name more."""

    def __init__(self, club, private):
        vars(self).update(vars(club), **vars(club.sides[private]))
        self.club, self.private, self.role = club, private, None
        self.table, self.phone = self.running, PHONE

    def __getitem__(self, name):
        return getattr(self, name)

    def filled(self, value):
        return value.format_map(self) if isinstance(value, str) else value

    @property
    def token(self):
        """Someone with no seat tries the player's."""
        person = self.seated if self.role == "seated moderator" else self.player
        return person.seat(self.table).token

    @property
    def version(self):
        return Table.objects.get(pk=self.table.pk).version

    @property
    def cut(self):
        """A rewind of the last move."""
        table = Table.objects.get(pk=self.table.pk)
        return cut_before(table, table.moves.filter(undone=False).last().version)

    @property
    def code(self):
        return self.phone.code()

    @property
    def players_login(self):
        """In another browser than the one that visits."""
        return self.player.user.logins.exclude(session=self.sessions["player"]).get()

    @property
    def players_token(self):
        return self.player.user.api_tokens.last()

    @property
    def unsubscribe_key(self):
        return _key_of(unsubscribe_url(self.player.user, self.table))

    @property
    def first_admin_key(self):
        return _key_of(offer_link())

    @property
    def reset_id(self):
        return user_pk_to_url_str(self.guest.user)

    @property
    def reset_key(self):
        return default_token_generator.make_token(self.guest.user)


def _key_of(link):
    return link.split("/")[-2]
