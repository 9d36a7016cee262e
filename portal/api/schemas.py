"""The shapes of requests and answers. Outside programs rely on them: add fields, never change one."""

from datetime import datetime

from ninja import Schema
from pydantic import BaseModel, ConfigDict, Field, JsonValue, StrictBool, StrictInt

from games.kit.game import STANDARD_BOT
from portal.play.models import Status
from portal.play.offering import offered_slugs


def _list_games(schema: dict[str, JsonValue]) -> None:
    schema["enum"] = [*offered_slugs()]


class Request(Schema):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    game: str = Field(json_schema_extra=_list_games)
    players: StrictInt
    bots: StrictInt = 0
    bot_level: str = STANDARD_BOT
    options: dict[str, str] = {}
    move_seconds: StrictInt | None = 86400
    bank_seconds: StrictInt = 0
    private: StrictBool = False
    least_on_time: StrictInt = 0
    lowest_rating: StrictInt | None = None
    highest_rating: StrictInt | None = None


class NewMove(Request):
    token: str
    move: str


class NewOrder(Request):
    order: str
    token: str | None = None


class Error(Schema):
    error: str
    message: str


class Offer(BaseModel):
    verb: str
    label: str
    parameters: list[object]
    syntax: str
    reveals: bool


class Decision(BaseModel):
    token: str
    owed: bool
    prompt: str
    offers: list[Offer]
    examples: list[str]


class Result(BaseModel):
    scores: list[int]
    places: list[int]


class Table(BaseModel):
    id: int
    url: str
    game: str
    status: Status
    version: int
    seat: int | None
    view: object
    decision: Decision | None
    result: Result | None


class LogItem(BaseModel):
    text: str
    kind: str
    facts: dict[str, JsonValue]
    version: int
    undone: bool
    at: datetime


class Log(BaseModel):
    items: list[LogItem]
    next: str | None


class Turn(BaseModel):
    table: int
    deadline: datetime | None
    bank_from: datetime | None
    clock_stopped: bool
    game: str
    prompt: str
    url: str


class Turns(BaseModel):
    items: list[Turn]


class Order(BaseModel):
    key: str
    order: str
    description: str


class OrderExample(BaseModel):
    label: str
    order: str


class OrderReport(BaseModel):
    order: str
    fate: str
    text: str
    version: int
    at: datetime


class Orders(BaseModel):
    token: str
    items: list[Order]
    examples: list[OrderExample]
    reports: list[OrderReport]
