from django.urls import path

from portal.personal import views

urlpatterns = [
    path("accounts/data/", views.your_data, name="your_data"),
    path("accounts/delete/", views.delete_account, name="delete_account"),
]
