from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from portal.accounts.visitors import member, require_recent_login
from portal.personal import deletion
from portal.personal.download import zip_of
from portal.personal.forms import DeletionForm
from portal.play.models import IN_PLAY
from portal.site.refusals import Refusal


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def your_data(request: HttpRequest) -> HttpResponseBase:
    # For the page too: a file that came in answer to the password would leave its form on the screen.
    require_recent_login(request)
    if request.method != "POST":
        return render(request, "personal/data.html")
    user = member(request)
    try:
        file = zip_of(user)
    except Refusal as refusal:
        return render(request, "personal/data.html", {"refusal": refusal}, status=refusal.status)
    name = f"turnpost-{user.username}-{timezone.localdate()}.zip"
    return FileResponse(file, as_attachment=True, filename=name)


@sensitive_post_parameters()
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    user = member(request)
    form = DeletionForm(user, request.POST if request.method == "POST" else None)
    context = {
        "form": form,
        "former_name": user.former_name,
        "playing": user.seats.filter(table__status__in=IN_PLAY, table__practice=False).count(),
    }
    try:
        deletion.check_not_needed(user)
        if not form.is_valid():
            return render(request, "personal/delete.html", context)
        deletion.delete_account(user.pk)
    except Refusal as refusal:
        status = refusal.status if form.is_bound else 200
        return render(request, "personal/delete.html", {**context, "refusal": refusal}, status=status)
    logout(request)
    messages.success(request, "Your account is deleted. Thank you for playing.")
    return redirect("home")
