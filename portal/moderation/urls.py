from django.urls import include, path

urlpatterns = [
    path("", include("portal.moderation.desk.urls")),
    path("", include("portal.moderation.reports.urls")),
    path("", include("portal.moderation.people.urls")),
    path("", include("portal.moderation.tables.urls")),
]
