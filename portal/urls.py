from django.urls import include, path

from portal.api.routes import api
from portal.moderation.administration.site import site as administration
from portal.operations.unavailable import server_error
from portal.operations.views import health, metrics
from portal.site.views import bad_request

# They are tried in turn, so the busiest come first.
urlpatterns = [
    path("api/v1/", api.urls),
    path("", include("portal.lobby.urls")),
    path("", include("portal.play.urls")),
    path("", include("portal.chat.urls")),
    path("", include("portal.learning.urls")),
    path("", include("portal.clocks.urls")),
    path("", include("portal.notices.urls")),
    path("", include("portal.push.urls")),
    path("", include("portal.history.urls")),
    path("", include("portal.history.figures.urls")),
    path("", include("portal.clubs.urls")),
    path("", include("portal.people.urls")),
    path("", include("portal.personal.urls")),
    path("", include("portal.moderation.urls")),
    path("accounts/", include("portal.accounts.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", administration.urls),
    path("healthz", health),
    path("metrics", metrics),
]

handler400 = bad_request
handler500 = server_error
