"""Superset's settings for one person on one machine. serve.py names this file to Superset."""

import os
from pathlib import Path

from duckdb_support import open_latest_build, teach_sql_lab
from flask import Flask
from sign_ins import end_with_password

_HOME = Path(os.environ["SUPERSET_HOME"])

SECRET_KEY = (_HOME / "secret").read_text()

# The dashboard's datasets pass its filters to `leaderboard` through Jinja.
FEATURE_FLAGS = {"ENABLE_TEMPLATE_PROCESSING": True}
DB_CONNECTION_MUTATOR = open_latest_build


def FLASK_APP_MUTATOR(app: Flask) -> None:  # noqa: N802
    teach_sql_lab()
    end_with_password(app)


# Superset's default policy lets its pages call a usage counter and map hosts. This allows none.
TALISMAN_CONFIG = {
    "content_security_policy": {
        "base-uri": ["'self'"],
        "default-src": ["'self'"],
        "img-src": ["'self'", "blob:", "data:"],
        "worker-src": ["'self'", "blob:"],
        "object-src": "'none'",
        "style-src": ["'self'", "'unsafe-inline'"],
        "script-src": ["'self'", "'strict-dynamic'"],
    },
    "content_security_policy_nonce_in": ["script-src"],
    "force_https": False,
    "session_cookie_secure": False,
}

LOG_LEVEL = "ERROR"
RATELIMIT_STORAGE_URI = "memory://"
