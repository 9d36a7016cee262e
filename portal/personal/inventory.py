"""Every kind of row that belongs to a person: whether they can download it, and whether it outlives them.

A test fails for any relation to User, and any field of User, that is not named here.
"""

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib.admin.models import LogEntry

from portal.accounts.models import Admission, ApiToken, Login, SignUpLink, User
from portal.chat.models import Message, Pad
from portal.clubs.models import Event
from portal.history.models import Caveat, Part, Rating, Turn
from portal.lobby.models import Hold, Invitation
from portal.moderation.models import Entry, Exhibit, Report, Sanction
from portal.notices.models import Notice, Slip
from portal.people.models import Tie
from portal.personal.holdings import Fate, Holding, Sheet, Withheld
from portal.play.models import Glimpse, OrderReport, Seat, Substitution, Table
from portal.push.models import Subscription
from portal.replies.models import Receipt

ERASED, KEPT = Fate.ERASED, Fate.KEPT

ACCOUNT = Sheet(
    "account",
    "Your account and its settings.",
    "id username email first_name last_name date_joined last_login is_moderator is_staff is_superuser "
    "theme time_zone confirm_turns quiet_from quiet_until away_from away_until vacation_year "
    "vacation_booked mail_when digest_hour webhook muted_until suspended_until is_banned "
    "has_unread_sanction",
)
NOT_IN_ACCOUNT = ("password", "skeleton", "is_active")
LETTERS = Sheet("letters", "Recent mail about your account.", "to subject state due_at")

_ACCESS = [
    Holding(EmailAddress, "user", ERASED, Sheet("addresses", "Your e-mail addresses.", "email verified")),
    Holding(Login, "user", ERASED, Sheet("sessions", "Where you are logged in.", "device address seen_at")),
    Holding(ApiToken, "user", ERASED, Sheet("api-tokens", "Their names only.", "name created_at used_at")),
    Holding(
        Authenticator,
        "user",
        ERASED,
        Sheet("second-factors", "Their kinds only.", "type created_at last_used_at"),
    ),
    Holding(SignUpLink, "maker", ERASED, Sheet("sign-up-links", "Those not yet used.", "expires_at")),
    Holding(Admission, "sponsor", ERASED, Sheet("admissions", "When you let a newcomer sign up.", "at")),
    Holding(User.groups.through, "user", ERASED, Sheet("groups", "In the admin pages.", name="group__name")),
    Holding(
        User.user_permissions.through,
        "user",
        ERASED,
        Sheet("permissions", "In the admin pages.", name="permission__name"),
    ),
    Holding(
        LogEntry,
        "user",
        KEPT,
        Sheet(
            "administration",
            "When you changed what kind of thing.",
            "action_time",
            kind="content_type__model",
        ),
    ),
]

_PEOPLE = [
    Holding(
        Tie, "owner", ERASED, Sheet("people", "Your friends and blocks.", "kind", name="other__username")
    ),
    Holding(Tie, "other", ERASED, Withheld("Other people's lists of friends and blocks.")),
    Holding(
        Invitation,
        "guest",
        ERASED,
        Sheet("invitations", "Those to you.", "table via greeting declined", inviter="inviter__username"),
    ),
    Holding(
        Invitation,
        "inviter",
        ERASED,
        Sheet("invitations-sent", "Those from you.", "table via greeting", guest="guest__username"),
    ),
    Holding(Hold, "guest", ERASED, Sheet("held-seats", "Seats kept free for you.", "table", seat="index")),
    Holding(Message, "author", ERASED, Sheet("chat", "The messages that you wrote.", "table at text hidden")),
    Holding(Pad, "seat__user", ERASED, Sheet("notes", "Your private notes.", "notes", table="seat__table")),
]

_GAMES = [
    Holding(
        Event,
        "organiser",
        KEPT,
        Sheet("events", "Those that you organise.", "id name description private created_at"),
    ),
    Holding(
        Table,
        "host",
        KEPT,
        Sheet(
            "tables", "Those that you host.", "created_at status private organised", table="pk", game="slug"
        ),
    ),
    Holding(
        Seat,
        "user",
        KEPT,
        Sheet(
            "seats",
            "Your seats, counted from 0.",
            "absence misses muted orders",
            table="table",
            game="table__slug",
            status="table__status",
            seat="index",
        ),
    ),
    Holding(
        OrderReport,
        "seat__user",
        ERASED,
        Sheet("orders", "What your standing orders did.", "version order fate text at", table="seat__table"),
    ),
    Holding(
        Substitution,
        "former",
        KEPT,
        Sheet("former-seats", "Seats that a substitute took over from you.", "table seat absence version"),
    ),
    Holding(
        Part,
        "user",
        KEPT,
        Sheet(
            "results",
            "How each of your games ended.",
            "seat role score place won rating_before rating_after",
            table="outcome__table",
            game="outcome__table__slug",
            ended_at="outcome__ended_at",
        ),
    ),
    Holding(Rating, "user", KEPT, Sheet("ratings", "One for each game.", "mu sigma games", game="slug")),
    Holding(
        Turn,
        "user",
        ERASED,
        Sheet("turns", "How long each turn took; null if you missed it.", "table number seconds timed"),
    ),
]

_POST = [
    Holding(
        Notice,
        "user",
        ERASED,
        Sheet("notices", "Recent ones. Their text is not kept.", "topic table channel subject state due_at"),
    ),
    Holding(Receipt, "user", ERASED, Sheet("replies", "What became of your replies by mail.", "at outcome")),
    Holding(Slip, "user", ERASED, Withheld("The keys in your reply addresses.")),
    Holding(Subscription, "user", ERASED, Withheld("The keys that send notifications to your browsers.")),
]

_MODERATION = [
    Holding(
        Report,
        "reporter",
        KEPT,
        Sheet("reports", "Your reports and appeals.", "made_at ground text table resolved_at verdict answer"),
    ),
    Holding(
        Sanction,
        "person",
        ERASED,
        Sheet(
            "sanctions",
            "What moderators imposed on you.",
            "at measure reason until lifted_at lifting_reason former_name given_name",
        ),
    ),
    Holding(Report, "person", KEPT, Withheld("Reports about you, which would give their makers away.")),
    Holding(Exhibit, "author", ERASED, Withheld("Copies of your messages in reports.")),
    Holding(Entry, "person", KEPT, Withheld("What the moderators' audit log says about you.")),
    Holding(Entry, "actor", KEPT, Sheet("moderating", "What you did that the audit log holds.", "at action")),
    Holding(Caveat, "user", KEPT, Withheld("Limits on your rating at a table, which its log announces.")),
    Holding(Report, "handler", KEPT, Withheld("Other people's reports that you handled.")),
    Holding(Sanction, "moderator", KEPT, Withheld("Sanctions that you imposed on others.")),
    Holding(Glimpse, "user", ERASED, Sheet("glimpses", "Tables whose secrets you looked at.", "table until")),
]

HOLDINGS = [*_ACCESS, *_PEOPLE, *_GAMES, *_POST, *_MODERATION]
