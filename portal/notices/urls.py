from django.urls import path

from portal.notices import views

urlpatterns = [
    path("accounts/notices/", views.notices, name="notices"),
    path("accounts/notices/test/", views.trial, name="trial_notice"),
    path("unsubscribe/<str:key>/", views.unsubscribe, name="unsubscribe"),
    path("tables/<int:table_id>/mute/", views.mute, {"muted": True}, name="mute"),
    path("tables/<int:table_id>/unmute/", views.mute, {"muted": False}, name="unmute"),
]
