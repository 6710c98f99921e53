"""Headless Chromium, driven through chromedriver."""
import base64
import json
import os
import shutil
import subprocess
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

from cabinet import PATIENCE, free_port, wait_for

QUIET = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--hide-scrollbars",
         "--no-proxy-server", "--host-resolver-rules=MAP *.internal 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Browser:
    def __enter__(self):
        port = free_port()
        self.log = tempfile.NamedTemporaryFile()
        self.driver = subprocess.Popen(["chromedriver", f"--port={port}"], stdout=self.log, stderr=self.log)
        self.address = f"http://127.0.0.1:{port}"
        wait_for("chromedriver", lambda: self.call("GET", "/status"), self.driver, Path(self.log.name).read_text)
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
            self.log.close()

    def call(self, method, path, **body):
        request = urllib.request.Request(self.address + path, json.dumps(body).encode() if body else None, method=method)
        try:
            with LOOPBACK.open(request, timeout=PATIENCE) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as refusal:
            raise AssertionError(f"chromedriver refused {path} {body}: {refusal.read().decode()}") from None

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
