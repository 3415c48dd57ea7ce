"""Real browsers: Chromium through Playwright, and Firefox and WebKit through Selenium.

Playwright drives only its own builds of those, which are not the ones that people use.
"""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

# Runs before the page's own scripts. Capturing also catches a script that fails to load.
COLLECT_FAULTS = """() => {
    const faults = (window.faults = []);
    addEventListener("error", (event) => faults.push(event.message ?? "Failed to load"), true);
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
    console.error = window.alert = (...words) => faults.push(words.join(" "));
}"""


def installed(program):
    return shutil.which(program) or pytest.skip(f"{program} is not on the PATH")


@pytest.fixture(scope="module")
def browser():
    """The Chromium on the PATH. Playwright cannot be nested, so no module shares another's."""
    chromium = installed("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


class Patient:
    def find(self, selector):
        """The first element on show that a CSS selector matches, once there is one."""

        def shown(_):
            found = self.find_elements("css selector", selector)
            return next((element for element in found if element.is_displayed()), None)

        return WebDriverWait(self, 30, 0.1).until(shown, f"Nothing shows for {selector}")

    def tap(self, selector):
        """Once the live page is past taking it for the second half of a double tap."""
        WebDriverWait(self, 30, 0.1).until_not(lambda _: self.find_elements("class name", "shield"))
        self.find(selector).click()


class Firefox(Patient, webdriver.Firefox):
    def __init__(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = installed("firefox")
        options.add_argument("-headless")
        options.set_preference("network.dns.disabled", True)
        options.enable_bidi = True
        # Given both paths, Selenium looks for nothing on the network.
        super().__init__(options, webdriver.FirefoxService(installed("geckodriver")))
        self.set_window_size(1200, 950)
        self.script.pin(COLLECT_FAULTS)

    def open(self, path, address=""):
        """Opens a page from disk. The one before it must have had no fault."""
        assert self.faults() == []
        self.get("about:blank")
        self.get(path.as_uri() + address)

    def faults(self):
        return self.execute_script("return window.faults ?? []")


@pytest.fixture
def firefox():
    """The Firefox on the PATH. A script error, an alert or a blocked request fails the test."""
    with Firefox() as driver:
        yield driver
        assert driver.faults() == []


class WebKit(Patient, webdriver.WebKitGTK):
    pass


@pytest.fixture
def webkit(tmp_path):
    """WebKitGTK, which has Safari's engine and no headless mode."""
    driver, screen = installed("WebKitWebDriver"), [installed("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        try:
            settings = {"DISPLAY": f":{server.stdout.readline().strip()}", "HOME": str(tmp_path)}
            service = webdriver.WebKitGTKService(driver, env=os.environ | settings)
            with WebKit(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            server.terminate()
