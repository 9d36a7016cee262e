from django.urls import path

from portal.chat import views

urlpatterns = [
    path("tables/<int:table_id>/chat/", views.chat, name="chat"),
    path("tables/<int:table_id>/chat/all/", views.whole_chat, name="whole_chat"),
    path("tables/<int:table_id>/notes/", views.notes, name="notes"),
]
