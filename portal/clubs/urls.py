from django.urls import path

from portal.clubs import views

urlpatterns = [
    path("events/", views.events, name="events"),
    path("events/new/", views.new_event, name="new_event"),
    path("events/<int:event_id>/", views.event, name="event"),
    path("events/<int:event_id>/edit/", views.edit_event, name="edit_event"),
    path("events/<int:event_id>/organise/", views.organise, name="organise_event"),
    path("tables/organise/", views.organise, name="organise"),
]
