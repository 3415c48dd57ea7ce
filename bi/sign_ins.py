"""Ends every sign-in when the password changes. Superset's own would last as long as its cookie."""

from hashlib import sha256
from typing import Any

from flask import Flask, session
from flask_login import current_user, logout_user, user_logged_in

KEY = "signed_in_with"


def end_with_password(app: Flask) -> None:
    user_logged_in.connect(_note_password, app)
    app.before_request(_check_password)


def _mark_of(user: Any) -> str:
    """The stored hash has a random salt, so the cookie gives nothing away."""
    return sha256(user.password.encode()).hexdigest()


def _note_password(_app: Flask, user: Any) -> None:
    session[KEY] = _mark_of(user)


def _check_password() -> None:
    if current_user.is_authenticated and session.get(KEY) != _mark_of(current_user):
        logout_user()
