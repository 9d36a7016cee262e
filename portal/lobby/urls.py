from django.urls import path

from portal.lobby.views import lists, opening, room

urlpatterns = [
    path("", lists.home, name="home"),
    path("rules/", lists.games, name="games"),
    path("tables/", lists.public_tables, name="public_tables"),
    path("tables/new/", opening.new_table, name="new_table"),
    path("tables/practice/", opening.practice, name="practice"),
    path("tables/<int:table_id>/seats/", room.room, name="room"),
    *(path(f"tables/<int:table_id>/{each}/", room.act, {"action": each}, name=each) for each in room.ACTIONS),
    path("tables/<int:table_id>/seats/<int:seat>/substitute/", room.substitute, name="substitute"),
    path("tables/<int:table_id>/rematch/", room.rematch, name="rematch"),
    path("join/<slug:key>/", room.link, name="table_link"),
]
