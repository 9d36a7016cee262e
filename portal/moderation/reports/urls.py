from django.urls import path

from portal.moderation.reports.views import case, queue, reporting

urlpatterns = [
    path("report/", reporting.report, name="report"),
    path("accounts/reports/", reporting.my_reports, name="my_reports"),
    path("moderation/reports/", queue.queue, name="moderation_reports"),
    path("moderation/reports/<int:report_id>/", case.case, name="moderation_report"),
]
