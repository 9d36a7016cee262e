from django.urls import path

from portal.people import views

urlpatterns = [path("accounts/people/", views.people, name="people")]
