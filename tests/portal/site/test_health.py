from django.db import OperationalError, connection


def test_a_working_site_is_healthy(visitor):
    assert visitor.get("/healthz").status_code == 200


def test_it_is_not_while_the_database_fails(visitor):
    def fail(execute, sql, *arguments):
        if "SAVEPOINT" in sql:
            return execute(sql, *arguments)
        raise OperationalError("disk I/O error")

    with connection.execute_wrapper(fail):
        assert visitor.get("/healthz").status_code == 503
