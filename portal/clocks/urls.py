from django.urls import path

from portal.clocks import views

urlpatterns = [
    path("accounts/vacation/", views.vacation, name="vacation"),
    *(
        path(f"tables/<int:table_id>/{each}/", views.act, {"action": each}, name=each)
        for each in views.ACTIONS
    ),
]
