from django.urls import path

from portal.moderation.desk import views

urlpatterns = [
    path("moderation/", views.page, name="moderation"),
    path("moderation/search/", views.page, name="moderation_search"),
    path("moderation/audit/", views.page, name="moderation_audit"),
    path("moderation/site/", views.page, name="moderation_site"),
]
