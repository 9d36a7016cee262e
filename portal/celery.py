from celery import Celery, signals

app = Celery("turnpost")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Without this, each new thread would get an unconfigured app of its own.
app.set_default()


@signals.setup_logging.connect
def keep_logging(**_: object) -> None:
    """With a receiver here, Celery leaves logging as the settings made it."""
