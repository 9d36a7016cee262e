from django.urls import path

from portal.moderation.desk.views import overview, searches, site

urlpatterns = [
    path("moderation/", overview.overview, name="moderation"),
    path("moderation/search/", searches.search, name="moderation_search"),
    path("moderation/audit/", searches.audit_log, name="moderation_audit"),
    path("moderation/site/", site.site, name="moderation_site"),
]
