"""`make bi` as a user runs it. The first run installs Superset."""

import os
import signal
import socket
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import requests
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from support.dbt import PROJECT

PATIENCE_MS = 120_000
DASHBOARD = "/superset/dashboard/penalties/"


@contextmanager
def serving(warehouse, command=("make", "bi")):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    settings = {"SPOTKICK_WAREHOUSE": str(warehouse), "SPOTKICK_BI_PORT": str(port)}
    server = subprocess.Popen(
        command, cwd=PROJECT, env=os.environ | settings, start_new_session=True
    )

    @retry(
        retry=retry_if_exception_type(requests.RequestException),
        wait=wait_fixed(2),
        stop=stop_after_delay(900),
    )
    def wait_until_up():
        assert server.poll() is None, "make bi stopped"
        requests.get(f"{address}/health", timeout=60).raise_for_status()

    try:
        wait_until_up()
        yield address
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGTERM)
        server.wait()


@contextmanager
def signed_in(browser, address, warehouse):
    """A page on the dashboard. A request for any other host is stopped, and fails the test."""
    page = browser.new_page(base_url=address, viewport={"width": 1500, "height": 2900})
    page.set_default_timeout(PATIENCE_MS)
    elsewhere = []
    page.route(
        lambda url: urlsplit(url).netloc != urlsplit(address).netloc,
        lambda route: (elsewhere.append(route.request.url), route.abort()),
    )
    page.goto(f"/login/?next={DASHBOARD}")
    page.fill("#username", "admin")
    page.fill("#password", (warehouse / "superset" / "password").read_text())
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: urlsplit(url).path == DASHBOARD)
    yield page
    page.close()
    assert elsewhere == []


class Api:
    """Superset's REST API with a page's session. Unlike the page, it can be used from a thread."""

    def __init__(self, page, address):
        self.address, self.session = address, requests.Session()
        self.session.cookies.update({x["name"]: x["value"] for x in page.context.cookies()})
        self.session.headers["X-CSRFToken"] = self("GET", "security/csrf_token/").json()["result"]

    def __call__(self, method, path, **body):
        url = f"{self.address}/api/v1/{path}"
        return self.session.request(method, url, json=body or None, timeout=300)

    def sql_lab(self, sql, **options):
        return self("POST", "sqllab/execute/", database_id=1, sql=sql, queryLimit=1000, **options)

    def listed(self, kind, name):
        """The id of each dashboard or chart, by that field."""
        return {row[name]: row["id"] for row in self("GET", f"{kind}/").json()["result"]}
