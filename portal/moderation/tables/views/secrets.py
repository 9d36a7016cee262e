"""What a moderator sees while their look at a table's secrets is open."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from portal.accounts.visitors import member
from portal.history.replay import Replay
from portal.moderation.powers import moderators_only
from portal.moderation.tables.looking import glimpse_of
from portal.moderation.tables.moderators_deeds import Look
from portal.moderation.tables.views import table as table_views
from portal.moderation.tables.views.sittings import as_a_spectator
from portal.play.drawing import render_with_board
from portal.site.user_text import whole_number

_MESSAGES_TO_A_PAGE = 50
_MOST_MOVES = 15
_MOST_FAULTS = 3


@moderators_only
@require_safe
def secrets(request: HttpRequest, table_id: int) -> HttpResponse:
    sitting = as_a_spectator(request, table_id)
    table = sitting.table
    glimpse = glimpse_of(member(request), table)
    if glimpse is None:
        look = Look(sitting)
        look.is_open = True
        return table_views.page(request, sitting, look, status=403)

    move, seat, number = (whole_number(request.GET.get(name, "")) for name in ("move", "seat", "page"))
    replay = Replay(sitting, move, seat or 0, shows_secrets=True)
    moves = table.moves.defer("frame").reverse()
    # Those that were taken back are among them, up to the next that stands.
    if following := moves.filter(undone=False, version__gt=replay.version).last():
        moves = moves.filter(version__lt=following.version)
    chat = Paginator(table.messages.select_related("author").reverse(), _MESSAGES_TO_A_PAGE)
    context = {
        **replay.context,
        "glimpse": glimpse,
        "seen_by": replay.sitting.seat,
        "moves": [(sitting.names_at(each.version)[each.seat], each) for each in moves[:_MOST_MOVES]],
        "faults": table.faults.order_by("-pk")[:_MOST_FAULTS],
        "chat": chat.get_page(number),
    }
    return render_with_board(request, "moderation/tables/secrets.html", context)
