"""Headless Chromium, driven through chromedriver."""
import base64
import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request

PATIENCE = 90
QUIET = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--hide-scrollbars",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if result := condition():
                return result
        except OSError:
            pass
        time.sleep(0.1)
    raise AssertionError(f"waited in vain for {what}")


class Browser:
    def __enter__(self):
        port = free_port()
        self.driver = subprocess.Popen(["chromedriver", f"--port={port}"], stdout=subprocess.DEVNULL)
        self.address = f"http://127.0.0.1:{port}"
        wait_for("chromedriver", lambda: self.call("GET", "/status"))
        options = {"binary": shutil.which("chromium"), "args": QUIET + ["--no-sandbox"] * (os.geteuid() == 0)}
        opened = self.call("POST", "/session", capabilities={"alwaysMatch": {"goog:chromeOptions": options}})
        self.address += "/session/" + opened["sessionId"]
        return self

    def __exit__(self, *failure):
        try:
            self.call("DELETE", "")
        finally:
            self.driver.kill()
            self.driver.wait()

    def call(self, method, path, **body):
        request = urllib.request.Request(self.address + path, json.dumps(body).encode() if body else None, method=method)
        with LOOPBACK.open(request, timeout=PATIENCE) as answer:
            return json.load(answer)["value"]

    def open(self, url):
        self.call("POST", "/url", url=url)

    def resize(self, width, height):
        self.call("POST", "/goog/cdp/execute", cmd="Emulation.setDeviceMetricsOverride",
                  params={"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def value(self, expression):
        return self.call("POST", "/execute/sync", script="return " + expression, args=[])

    def texts(self, selector):
        return self.value(f"[...document.querySelectorAll('{selector}')].map(each => each.textContent)")

    def png(self):
        return base64.b64decode(self.call("GET", "/screenshot"))
