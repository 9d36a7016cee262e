from portal.play.models.heartbeat import Heartbeat
from portal.play.models.orders import OrderReport
from portal.play.models.records import (
    BY_BOTS,
    UNATTENDED,
    Checkpoint,
    Fault,
    LogLine,
    LogLineQuerySet,
    Move,
    Source,
)
from portal.play.models.seats import Absence, Glimpse, Seat, Substitution, seat_of, slowest, tell_apart
from portal.play.models.tables import IN_PLAY, UNFINISHED, Pause, Status, Table, new_token

__all__ = [
    "BY_BOTS",
    "IN_PLAY",
    "UNATTENDED",
    "UNFINISHED",
    "Absence",
    "Checkpoint",
    "Fault",
    "Glimpse",
    "Heartbeat",
    "LogLine",
    "LogLineQuerySet",
    "Move",
    "OrderReport",
    "Pause",
    "Seat",
    "Source",
    "Status",
    "Substitution",
    "Table",
    "new_token",
    "seat_of",
    "slowest",
    "tell_apart",
]
