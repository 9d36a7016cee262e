from portal.moderation.models.entries import Action, Entry
from portal.moderation.models.reports import Exhibit, Ground, Report, Verdict
from portal.moderation.models.sanctions import Measure, Sanction

__all__ = ["Action", "Entry", "Exhibit", "Ground", "Measure", "Report", "Sanction", "Verdict"]
