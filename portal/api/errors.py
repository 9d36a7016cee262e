"""Every failure answers with {"error": CODE, "message": TEXT}."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from games.kit import IllegalMove
from portal.play.models import Table
from portal.play.refusals import RefusedOrder
from portal.site.clients import client_address_of
from portal.site.paces import Pace
from portal.site.refusals import BadInput, Refusal, TooFast


def error(status: int, code: str, message: str) -> HttpResponse:
    # A message may quote the request, and half a surrogate pair would break a strict JSON reader.
    readable = message.encode(errors="replace").decode()
    return JsonResponse({"error": code, "message": readable}, status=status)


def refused(refusal: Refusal) -> HttpResponse:
    response = error(refusal.status, refusal.code, str(refusal))
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.seconds
    return response


def _unauthorized(request: HttpRequest) -> HttpResponse:
    try:
        Pace.VISITORS.spend(client_address_of(request))
    except TooFast as refusal:
        return refused(refusal)
    response = error(401, "unauthorized", "Send a valid token as “Authorization: Bearer TOKEN”.")
    response["WWW-Authenticate"] = "Bearer"
    return response


def _answer(request: HttpRequest, failure: Exception | type[Exception]) -> HttpResponse:
    match failure:
        case Refusal():
            return refused(failure)
        case RefusedOrder():
            return error(422, "illegal_order", str(failure))
        case IllegalMove():
            return error(422, "illegal_move", str(failure))
        case Table.DoesNotExist():
            return error(404, "not_found", "There is no such table, or it is private.")
        case AuthenticationError():
            return _unauthorized(request)
        case ValidationError():
            faults = (f"{each['loc'][-1]}: {each['msg']}." for each in failure.errors[:5])
            return error(BadInput.status, BadInput.code, " ".join(faults))
    return error(400, "bad_request", "The body is not valid JSON.")


def install(api: NinjaAPI) -> None:
    for kind in (Refusal, IllegalMove, Table.DoesNotExist, AuthenticationError, ValidationError, HttpError):
        api.add_exception_handler(kind, _answer)


def errors_as_json(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Gives the API's shape to Django's own errors: no such route, wrong method, a crash."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        is_api_error = request.path.startswith("/api/") and response.status_code >= 400
        if not is_api_error or response["Content-Type"].startswith("application/json"):
            return response
        reason = response.reason_phrase
        answer = error(response.status_code, reason.lower().replace(" ", "_"), f"{reason.capitalize()}.")
        if "Allow" in response:
            answer["Allow"] = response["Allow"]
        return answer

    return handle
