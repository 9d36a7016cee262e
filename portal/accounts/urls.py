from django.urls import path

from portal.accounts import views

urlpatterns = [
    path("", views.preferences, name="preferences"),
    path("signup/", views.SignUp.as_view()),
    path("api-token/", views.new_api_token, name="new_api_token"),
    path("first-admin/<str:key>/", views.become_first_admin, name="first_admin"),
]
