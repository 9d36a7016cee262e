from django.urls import path

from portal.history import views

urlpatterns = [
    path("tables/<int:table_id>/replay/", views.replay, name="replay"),
    path("tables/<int:table_id>/play-on/", views.play_on, name="play_on"),
    path("tables/<int:table_id>/export.json", views.export, name="export"),
]
