from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.views.decorators.http import require_safe

from portal.api.routes import api
from portal.site.views import bad_request, health

urlpatterns = [
    path("", include("portal.lobby.urls")),
    path("", include("portal.play.urls")),
    path("", include("portal.chat.urls")),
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
    # The admin's own login form would bypass the rate limits and the second factor.
    path("admin/login/", secure_admin_login(require_safe(admin.site.login))),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("healthz", health),
]

handler400 = bad_request
