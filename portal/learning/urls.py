from django.urls import path

from portal.learning import views

urlpatterns = [
    path("rules/", views.games, name="games"),
    path("rules/<slug:slug>/", views.rules, name="rules"),
    path("rules/<slug:slug>/guide/", views.guide, name="guide"),
    path("rules/<slug:slug>/cards/", views.cards, name="cards"),
    path("rules/<slug:slug>/showcase/", views.showcase, name="showcase"),
]
