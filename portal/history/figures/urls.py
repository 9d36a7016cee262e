from django.urls import path

from portal.history.figures.views import archive, games, profile

urlpatterns = [
    path("archive/", archive.archive, name="archive"),
    path("archive/mine.csv", archive.my_results, name="my_results"),
    path("players/<str:name>/", profile.profile, name="profile"),
    path("leaderboards/", games.leaderboards, name="leaderboards"),
    path("statistics/", games.first_statistics, name="first_statistics"),
    path("statistics/<slug:slug>/", games.statistics, name="statistics"),
]
