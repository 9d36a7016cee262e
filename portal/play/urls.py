from django.urls import path

from portal.play import views

urlpatterns = [
    path("tables/<int:table_id>/", views.table, name="table"),
    path("tables/<int:table_id>/log/", views.log, name="table_log"),
]
