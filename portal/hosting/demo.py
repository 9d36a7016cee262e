"""Sample accounts and tables, made by playing through the same door as everyone else."""

from django.core.management import CommandError
from django.utils.crypto import salted_hmac

from games.kit import Dice
from games.kit.game import STANDARD_BOT, SomeGame
from portal.accounts.creation import create_verified_user
from portal.accounts.models import User
from portal.chat.talk import say
from portal.lobby import seating
from portal.lobby.invitations import invite
from portal.moderation.models import Ground
from portal.moderation.reports import filing
from portal.moderation.reports.subjects import Subject
from portal.play.changes import writing
from portal.play.models import Seat, Source, Status, Table
from portal.play.moves import submit
from portal.play.offering import offered_games
from portal.play.sights import sitting_at

NAMES = ("marta", "tobias", "wren", "ines")
MODERATOR = "hedda"
_DOMAIN = "demo.invalid"
_DAY = 86400


def password() -> str:
    """The same at every start, and different on every site."""
    return salted_hmac("demo", "password", algorithm="sha256").hexdigest()[:12]


def install() -> None:
    if User.objects.filter(email__endswith=f"@{_DOMAIN}").exists():
        return
    for name in (*NAMES, MODERATOR):
        if User.objects.filter(username__iexact=name).exists():
            raise CommandError(f"The demo needs the name {name}, which is taken. Use a new TURNPOST_DATA.")
    with writing():
        people = [create_verified_user(name, f"{name}@{_DOMAIN}", password()) for name in NAMES]
        create_verified_user(MODERATOR, f"{MODERATOR}@{_DOMAIN}", password(), moderator=True)
        for game in offered_games():
            _stage(game, people)
        _complain(people[1])


def _complain(reporter: User) -> None:
    awaited = Seat.objects.owing().filter(table__seats__user=reporter).exclude(user=reporter)
    if seat := awaited.first():
        subject = Subject(seat.user, seat.table)
        filing.file(reporter, subject, Ground.STALLING, "We have waited a long time for this move.")


def _stage(game: SomeGame, people: list[User]) -> None:
    first, second, third, _ = people
    fewest, most = max(game.players[0], 2), min(game.players[-1], len(people))

    _play(_seated(game, people[:fewest], 3 * _DAY), moves=None)
    late = _seated(game, people[:most], 2 * _DAY)
    _play(late, moves=130)
    seats = list(late.seats.all())
    say(seats[1], seats, "Sorry, I know you had your eye on that one.")
    _play(_seated(game, people[:fewest], _DAY), moves=8)
    _play(_seated(game, people[:fewest], _DAY), moves=40, leave_to=1)

    private = seating.open_table(second, seating.Terms(game.slug, most, private=True))
    invite(private.pk, second, [first], "A rematch?")
    seating.open_table(third, seating.Terms(game.slug, most))


def _seated(game: SomeGame, people: list[User], move_seconds: int) -> Table:
    table = seating.open_table(people[0], seating.Terms(game.slug, len(people), move_seconds=move_seconds))
    for person in people[1:]:
        seating.join(table.pk, person)
    return table


def _play(table: Table, moves: int | None, leave_to: int = 0) -> None:
    """At least that many moves, and on until it is `leave_to`'s turn. None plays to the end."""
    dice, played = Dice(f"demo {table.pk}"), 0
    while (sitting := sitting_at(table.pk, leave_to)).table.status == Status.RUNNING:
        if moves is not None and played >= moves and sitting.seats[leave_to].owed:
            return
        seat = next(seat for seat in sitting.seats if seat.owed)
        move = sitting_at(table.pk, seat.index).sight().bot_move(STANDARD_BOT, dice)
        submit(table.pk, seat.index, seat.token, move, Source.PAGE)
        played += 1
