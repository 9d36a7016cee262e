from tests.portal.commands import manage


def test_no_migration_is_missing(db):
    assert manage("makemigrations", "--check", "--dry-run") == ["No changes detected"]
