from allauth.mfa.recovery_codes import views as recovery_codes
from allauth.mfa.totp.views import deactivate_totp
from django.urls import path

from portal.accounts.views import addresses, joining, links, preferences, sessions, tokens, two_factor

urlpatterns = [
    path("", preferences.preferences, name="preferences"),
    path("name/", preferences.change_name, name="change_name"),
    path("correct-address/", addresses.correct, name="correct_address"),
    path("sessions/", sessions.sessions, name="sessions"),
    path("sessions/<int:login_id>/end/", sessions.end_one, name="end_session"),
    path("sessions/end-others/", sessions.end_others, name="end_other_sessions"),
    path("api-tokens/", tokens.api_tokens, name="api_tokens"),
    path("api-tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke_api_token"),
    path("sign-up-links/", links.own_links, name="sign_up_links"),
    path("sign-up-links/<int:link_id>/revoke/", links.revoke, name="revoke_sign_up_link"),
    path("welcome/<slug:key>/", links.follow, name="sign_up_link"),
    path("first-admin/<str:key>/", joining.become_first_admin, name="first_admin"),
    # These stand in front of django-allauth's own, which give them their names.
    path("signup/", joining.SignUp.as_view()),
    path("email/", addresses.change),
    path("confirm-email/<str:key>/", addresses.confirm),
    path("2fa/authenticate/", two_factor.ask_for_code),
    path("2fa/totp/activate/", two_factor.turn_on),
    path("2fa/totp/deactivate/", two_factor.while_on(deactivate_totp)),
    path("2fa/recovery-codes/", two_factor.while_on(recovery_codes.view_recovery_codes)),
    path("2fa/recovery-codes/generate/", two_factor.while_on(recovery_codes.generate_recovery_codes)),
    path("2fa/recovery-codes/download/", two_factor.while_on(recovery_codes.download_recovery_codes)),
]
