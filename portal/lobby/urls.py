from django.urls import path

from portal.lobby.views import actions, lists, opening, room

urlpatterns = [
    path("", lists.home, name="home"),
    path("tables/", lists.public_tables, name="public_tables"),
    path("tables/mine/", lists.my_tables, name="my_tables"),
    path("tables/organised/", lists.organised_tables, name="organised_tables"),
    path("tables/new/", opening.new_table, name="new_table"),
    path("tables/practice/", opening.practice, name="practice"),
    path("tables/<int:table_id>/seats/", room.room, name="room"),
    *(
        path(f"tables/<int:table_id>/{each}/", actions.act, {"action": each}, name=each)
        for each in actions.ACTIONS
    ),
    path("tables/<int:table_id>/add-bot/", actions.add_bot, name="add-bot"),
    path("tables/<int:table_id>/seats/<int:seat>/substitute/", actions.substitute, name="substitute"),
    path("tables/<int:table_id>/rematch/", actions.rematch, name="rematch"),
    path("join/<slug:key>/", room.link, name="table_link"),
]
