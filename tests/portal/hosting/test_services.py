import pytest

from portal.hosting.services import broker_url, postgres_settings, redis_url


def test_a_database_url_keeps_its_password_and_options():
    found = postgres_settings("postgresql://club:a%2Fb%40c@db.example.org:6432/games?sslmode=require")

    names = ("USER", "PASSWORD", "HOST", "PORT", "NAME")
    assert [found[name] for name in names] == ["club", "a/b@c", "db.example.org", 6432, "games"]
    assert found["OPTIONS"]["sslmode"] == "require"


@pytest.mark.parametrize(
    "url",
    [
        "mysql://club:hunter2@db/games",
        "postgres://club:hunter2@db",
        "postgres://club:hunter2/x@db/games",
        "postgres://club:hunter2@db:port/games",
        "postgres://club:hunter2@[db/games",
        "hunter2",
    ],
)
def test_a_wrong_database_url_is_refused_without_being_repeated(url):
    with pytest.raises(SystemExit, match="DATABASE_URL must look like") as refusal:
        postgres_settings(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "url", ["http://:hunter2@redis", "redis://:hunter2@redis:port", "redis://", "hunter2"]
)
def test_a_wrong_redis_url_is_refused_without_being_repeated(url):
    with pytest.raises(SystemExit, match="REDIS_URL must look like") as refusal:
        redis_url(url)
    assert "hunter2" not in str(refusal.value)


def test_celery_reaches_the_same_redis():
    assert broker_url("unix:///run/redis.sock?db=3") == "redis+socket:///run/redis.sock?virtual_host=3"
    assert broker_url("rediss://redis.example.org/0") == "rediss://redis.example.org/0?ssl_cert_reqs=required"
