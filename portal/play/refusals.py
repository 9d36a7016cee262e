from portal.site.refusals import Refusal


class StaleToken(Refusal):
    code = "stale_token"


class AlreadyPlayed(StaleToken):
    code = "already_played"


class NotRunning(Refusal):
    code = "not_running"


class TableBroken(Refusal):
    code = "table_broken"


class CannotUndo(Refusal):
    code = "cannot_undo"


class NowReveals(Refusal):
    code = "now_reveals"
