"""An admin site of our own, so that nothing which a library registers with Django's can appear in it."""

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect, render
from django.urls import URLPattern, URLResolver, path, reverse
from django.views.generic import RedirectView

from portal.accounts.models import User
from portal.accounts.visitors import visitor
from portal.moderation.administration.accounts import AccountAdmin

# Django's would change a password without a word to its owner, and look up rows of any model.
_LEFT_OUT = {"password_change", "password_change_done", "view_on_site", "autocomplete"}


class Site(admin.AdminSite):
    site_header = site_title = "Turnpost administration"
    index_title = "Accounts"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        user = visitor(request)
        return user is not None and user.is_active and user.is_superuser

    def login(self, request: HttpRequest, extra_context: dict[str, object] | None = None) -> HttpResponse:
        """The admin's own form would bypass the rate limits and the second factor."""
        if visitor(request) is None:
            return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
        if not self.has_permission(request):
            return render(request, "moderation/administration/closed.html", status=403)
        return HttpResponseNotAllowed(["GET"]) if request.method == "POST" else redirect("admin:index")

    def get_urls(self) -> list[URLPattern | URLResolver]:
        kept = [
            url for url in super().get_urls() if isinstance(url, URLResolver) or url.name not in _LEFT_OUT
        ]
        own_page = RedirectView.as_view(pattern_name="account_change_password")
        return [path("password_change/", self.admin_view(own_page), name="password_change"), *kept]


site = Site()
site.register(User, AccountAdmin)
