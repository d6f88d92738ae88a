"""Starts Firefox and WebKitGTK under Selenium."""

import os
import subprocess
from pathlib import Path

from selenium import webdriver

from tests.support.command import on_debian
from tests.support.waiting import wait_for

MINI_BROWSERS = map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
MINI_BROWSER = ["MiniBrowser", *MINI_BROWSERS]


def firefox(needs, _):
    options = webdriver.FirefoxOptions()
    options.binary_location = needs("Firefox", on_debian("firefox-esr"), "firefox-esr", "firefox")
    options.add_argument("-headless")
    driver = needs("geckodriver", "`micromamba install -c conda-forge geckodriver`", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit(needs, stack):
    packages = on_debian("webkit2gtk-driver xvfb")
    driver = needs("WebKitGTK's driver", packages, "WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = needs("WebKitGTK", packages, *MINI_BROWSER)
    options.add_argument("--automation")
    command = [needs("Xvfb", packages, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))


def until(driver, expression):
    script = f"const $ = (selector) => document.querySelector(selector); return {expression}"
    try:
        return wait_for(lambda: driver.execute_script(script), expression)
    except AssertionError as error:
        said = driver.execute_script("return document.body?.innerText")
        error.add_note(f"The page says: {said!r}")
        raise
