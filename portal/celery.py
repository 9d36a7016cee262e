from celery import Celery

app = Celery("turnpost")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Without this, each new thread would get an unconfigured app of its own.
app.set_default()
