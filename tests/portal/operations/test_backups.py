import json
import stat
from datetime import timedelta
from hashlib import sha256
from zipfile import ZipFile

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import Permission
from django.core.management import CommandError
from django.db import IntegrityError, connection, transaction
from django.db.models import JSONField, Value
from django.utils import timezone

from portal.clocks import crediting
from portal.clocks.tasks import sweep
from portal.moderation.models import Entry, Report
from portal.operations import keys
from portal.operations.backups import schema
from portal.play import outages
from portal.play.models import Heartbeat, Move, Table
from portal.site import background
from portal.site.models import Banner
from tests.portal.commands import manage
from tests.portal.dumping import everything
from tests.portal.races import at_once, overlapping, sending

REPORT_ID = 1_894_017_600_123_456


@pytest.fixture
def file(commits, tmp_path, settings):
    settings.DATA_DIRECTORY = tmp_path / "data"
    settings.DATA_DIRECTORY.mkdir()
    keys.key_file().write_text(settings.SECRET_KEY)
    keys.adopt(settings.SECRET_KEY)
    return tmp_path / "site.backup"


def members_of(file):
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(file, members=(), **facts):
    """A copy with other members, or with other facts in its manifest."""
    held = members_of(file)
    held["manifest.json"] = json.dumps(json.loads(held["manifest.json"]) | facts)
    copy = file.with_name("changed.backup")
    with ZipFile(copy, "w") as archive:
        for name, content in (held | dict(members)).items():
            if content is not None:
                archive.writestr(name, content)
    return copy


def with_rows(file, table, lines):
    """A sound copy, in which the table holds these."""
    facts = {"rows": lines.count(b"\n"), "sha256": sha256(lines).hexdigest()}
    tables = json.loads(members_of(file)["manifest.json"])["tables"]
    tables = [each | facts if each["table"] == table else each for each in tables]
    return rewritten(file, {f"rows/{table}.jsonl": lines}, tables=tables)


def refusal_of(*arguments):
    with pytest.raises(CommandError) as refusal:
        manage(*arguments)
    return str(refusal.value)


def test_every_row_comes_back_and_the_game_goes_on(file, trading, a_table, ann, bob, clock):
    clock.shift(timedelta(hours=1, microseconds=7))
    ann.prefer(vacation_booked=timedelta(days=3, microseconds=1), first_name="Zoë \u2028\n😀")
    ann.user.user_permissions.add(Permission.objects.first())
    assert ann.get("/accounts/").status_code == 200
    odd = a_table(bob, players=2)
    Table.objects.filter(pk=odd.pk).update(result=Value(None, JSONField()), snapshot=bytes(range(256)))
    report = Report.objects.create(pk=REPORT_ID, reporter=ann.user, ground="abuse")
    Entry.objects.create(action="note", reason="Seen.", report=report)
    deleted_banner = Banner.objects.create(text="Gone").pk
    Banner.objects.all().delete()
    sweep()
    before, left = everything(), ann.seat(trading).deadline - timezone.now()

    manage("backup", file)
    ann.play(trading, "draw")
    later_table = a_table(ann, players=2).pk
    background.wait_until_done()
    clock.shift(timedelta(days=30))
    said = manage("restore", file, "--replace")

    assert everything() == before
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "needs no restart" in said[-1]
    for deed in (Entry.objects.all().delete, lambda: Entry.objects.update(reason="Unseen.")):
        with pytest.raises(IntegrityError, match="append-only"):
            deed()
    assert Banner.objects.create(text="Next").pk == deleted_banner + 1
    assert Report.objects.create(reporter=ann.user, ground="abuse").pk == REPORT_ID + 1
    assert a_table(ann, players=2).pk == later_table + 1

    sweep()
    assert ann.seat(trading).deadline - timezone.now() == left
    assert ann.get("/accounts/").status_code == 200
    ann.play(trading, "draw")
    assert manage("checkgames") == ["Checked 1 tables; none differs."]


def test_a_sweep_that_a_restore_overtakes_leaves_the_outage_to_the_next(trading, ann, clock, monkeypatch):
    sweep()
    backed_up, left = timezone.now(), ann.seat(trading).deadline - timezone.now()
    clock.shift(timedelta(hours=5))
    writing = crediting.writing

    def after_a_restore():
        Heartbeat.objects.update(at=backed_up)
        return writing()

    with monkeypatch.context() as patched:
        patched.setattr(crediting, "writing", after_a_restore)
        crediting.credit_outage()
    assert outages.outage_until(timezone.now())

    sweep()
    assert ann.seat(trading).deadline - timezone.now() == left


def test_a_move_made_during_a_backup_neither_waits_nor_shows_in_part(file, trading, ann):
    seat, moves, results = ann.seat(trading), Move.objects.count(), []

    def move_meanwhile(execute, sql, *rest):
        if '"play_move"."text"' in sql:
            results.extend(at_once(sending(seat, "draw")))
        return execute(sql, *rest)

    with connection.execute_wrapper(move_meanwhile):
        manage("backup", file)

    held = members_of(file)
    assert (len(results), Move.objects.count()) == (1, moves + 1)
    assert len(held["rows/play_move.jsonl"].splitlines()) == moves
    assert seat.token.encode() in held["rows/play_seat.jsonl"]


def test_an_earlier_releases_backup_is_migrated_and_brings_its_key(file, ann, settings):
    # django-allauth's sixth migration puts every address in lower case.
    manage("migrate", "account", "0005")
    EmailAddress.objects.update(email="Ann@Example.org")
    manage("backup", file)
    assert schema.pending()

    key, settings.SECRET_KEY = settings.SECRET_KEY, "the key of another machine"
    said = manage("restore", file, "--replace")

    assert not schema.pending()
    assert EmailAddress.objects.get().email == "ann@example.org"
    assert keys.key_file().read_text() == key
    assert keys.key_file().with_suffix(".replaced").read_text() == "the key of another machine"
    assert not keys.is_foreign(key)
    assert "restart it now" in said[-2] + said[-1]


def test_a_restore_that_fails_at_its_end_changes_nothing(file, trading, settings):
    manage("backup", file)
    orphans = with_rows(file, "accounts_user", b"")
    before, key = everything(), settings.SECRET_KEY

    settings.SECRET_KEY = "the key of another machine"
    assert "Nothing was restored. The rows do not fit" in refusal_of("restore", orphans, "--replace")

    assert everything() == before
    assert [each.read_text() for each in settings.DATA_DIRECTORY.glob("*secret-key*")] == [key]


def test_a_file_that_cannot_be_trusted_is_refused_and_so_is_a_site_in_use(file, ann):
    manage("backup", file)
    before, held, whole = everything(), members_of(file), file.read_bytes()
    users = "rows/accounts_user.jsonl"

    def restoring(members=(), **facts):
        return refusal_of("restore", rewritten(file, members, **facts), "--replace")

    assert "With --replace" in refusal_of("restore", file)
    assert f"damaged, in {users}" in restoring({users: held[users].replace(b"ann", b"nan")})
    assert f"damaged, in {users}" in restoring({users: b"[1]\n"})
    assert f"damaged, in {users}" in restoring({users: None})
    assert "damaged, in secret-key" in restoring({"secret-key": "another"})
    assert "damaged, in manifest.json" in restoring(tables=7)
    assert "not a Turnpost backup" in restoring({"manifest.json": None})
    assert "not a Turnpost backup" in restoring(product="another")
    assert "later release (format 2)" in restoring(format=2, tables="of a new kind")
    assert "later release (migration play.0099_next)" in restoring(migrations=[["play", "0099_next"]])
    assert "No such file" in refusal_of("restore", file.with_name("missing"), "--replace")
    for content in (b"", whole[:-100], b"SQLite format 3\0"):
        file.write_bytes(content)
        assert "not a Turnpost backup, or is damaged" in refusal_of("restore", file, "--replace")
    assert everything() == before


@pytest.mark.only_on("postgresql")
def test_what_only_sqlite_can_hold_is_named_and_not_changed_unasked(file):
    manage("backup", file)
    said = refusal_of("restore", with_rows(file, "site_banner", b'[4,"hush\\u0000",null]\n'))
    assert "site_banner.text, row 4: a NUL character\nWith --mend" in said
    assert "hush" not in said


@pytest.mark.only_on("postgresql")
def test_a_restore_lets_go_of_one_table_for_whoever_holds_another(file, ann):
    manage("backup", file)
    first, *_, last = map(connection.ops.quote_name, connection.introspection.table_names())

    def read_both():
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL deadlock_timeout = '1h'")
            cursor.execute(f"SELECT * FROM {last}")
            cursor.execute(f"SELECT count(*) AS second FROM {first}")

    overlapping(read_both, lambda: manage("restore", file, "--replace"), before="AS second")

    assert ann.get("/accounts/").status_code == 200


def test_a_backup_that_fails_leaves_the_last_one_and_no_other_file(file, ann, settings):
    manage("backup", file)
    last = file.read_bytes()

    assert "is not a backup, so it is left alone" in refusal_of("backup", keys.key_file())
    assert "is not a backup, so it is left alone" in refusal_of("backup", file.parent)
    assert "Cannot write to" in refusal_of("backup", file.parent / "missing" / "site.backup")
    settings.SECRET_KEY = "the key of another machine"
    assert "secret-key is not the site's" in refusal_of("backup", file)

    assert file.read_bytes() == last
    assert sorted(each.name for each in file.parent.iterdir()) == ["data", "site.backup"]
