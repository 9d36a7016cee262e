from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


@login_required
def your_data(request: HttpRequest) -> HttpResponse:
    return render(request, "personal/data.html")


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    return render(request, "personal/delete.html")
