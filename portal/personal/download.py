"""All of one person's data as a zip file. It is written row by row, so any number of games fits."""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string
from django.utils import timezone

from portal.accounts.models import User
from portal.history.figures.spreadsheet import results_csv
from portal.history.files.exporting import export_game, file_name
from portal.notices.models import Notice
from portal.personal.holdings import Row, Sheet, Withheld
from portal.personal.inventory import ACCOUNT, HOLDINGS, LETTERS
from portal.personal.own_moves import MOVES, own_moves
from portal.play.models import Status, Table
from portal.site.address import site_url
from portal.site.limits import Limit

_TABLES_AT_A_TIME = 20


def zip_of(user: User) -> IO[bytes]:
    """A file without a name, which is gone once it is closed."""
    Limit.ARCHIVES.spend(user.pk)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile(dir=settings.DATA_DIRECTORY))
        with ZipFile(file, "w") as archive:
            for name, pieces in _files(user):
                with archive.open(_entry(name), "w") as member:
                    member.writelines(pieces)
        on_failure.pop_all()
    file.seek(0)
    return file


def _files(user: User) -> Iterator[tuple[str, Iterable[bytes]]]:
    sheets = dict(_sheets(user))
    yield "README.txt", [_readme(user, list(sheets)).encode()]
    (account,) = ACCOUNT.rows(User.objects.filter(pk=user.pk))
    yield ACCOUNT.file, [_as_json(account, indent=2), b"\n"]
    for sheet, rows in sheets.items():
        yield sheet.file, _as_list(rows)
    yield "results.csv", (line.encode() for line in results_csv(user))
    finished = Table.objects.filter(seats__user=user, status=Status.FINISHED).order_by("pk")
    for table in finished.iterator(_TABLES_AT_A_TIME):
        yield f"games/{file_name(table)}", [export_game(table)]


def _sheets(user: User) -> Iterator[tuple[Sheet, Iterator[Row]]]:
    for holding in HOLDINGS:
        if isinstance(holding.download, Sheet):
            yield holding.download, holding.download.rows(holding.of(user))
    # An address that is not confirmed may be a stranger's.
    confirmed = user.emailaddress_set.filter(verified=True).values("email")
    yield LETTERS, LETTERS.rows(Notice.objects.filter(user=None, to__in=confirmed))
    yield MOVES, own_moves(user)


def _readme(user: User, sheets: list[Sheet]) -> str:
    context = {
        "name": user.username,
        "site": site_url(),
        "sheets": [ACCOUNT, *sheets],
        "withheld": [each.download.what for each in HOLDINGS if isinstance(each.download, Withheld)],
    }
    return render_to_string("personal/readme.txt", context)


def _entry(name: str) -> ZipInfo:
    entry = ZipInfo(name, timezone.localtime().timetuple()[:6])
    entry.compress_type = ZIP_DEFLATED
    return entry


def _as_list(rows: Iterator[Row]) -> Iterator[bytes]:
    yield b"["
    for number, row in enumerate(rows):
        yield (b",\n" if number else b"\n") + _as_json(row)
    yield b"\n]\n"


def _as_json(row: Row, indent: int | None = None) -> bytes:
    return json.dumps(row, cls=DjangoJSONEncoder, ensure_ascii=False, indent=indent).encode()
