from django.urls import path

from portal.push import views

urlpatterns = [
    path("push/subscribe/", views.subscribe, name="push_subscribe"),
    path("push/unsubscribe/", views.unsubscribe, name="push_unsubscribe"),
    # A service worker's scope is its own folder.
    path("push-worker.js", views.worker, name="push_worker"),
]
