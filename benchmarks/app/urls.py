from django.urls import path

from benchmarks.app import views
from portal import urls as product

# These come first, so that the baseline does not pay for passing the product's routes.
urlpatterns = [
    path("bench/empty", views.empty),
    path("bench/backlog", views.backlog),
    path("bench/notices", views.notices),
    path("bench/sweep", views.timed_sweep),
    path("bench/bots/start", views.start_bots),
    path("bench/bots/stop", views.stop_bots),
    *product.urlpatterns,
]

handler400 = product.handler400
