from django.urls import path

from portal.moderation.people.views import message, own, person

urlpatterns = [
    path("moderation/people/<int:user_id>/", person.person, name="moderation_person"),
    path("moderation/messages/<int:message_id>/", message.message, name="moderation_message"),
    path("accounts/sanctions/", own.own_sanctions, name="sanctions"),
]
