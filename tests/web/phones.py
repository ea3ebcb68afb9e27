"""A phone without JavaScript, which knows a page only by its labels and buttons, and a real `ksr serve`."""

import json
import signal
import subprocess
import sys
from urllib.parse import urlsplit

from justhtml import JustHTML


def words_of(node):
    return " ".join(node.to_text(separator=" ").split())


class Phone:
    def __init__(self, client, url, lang="en"):
        self.client, self.origin = client, "http://" + urlsplit(url).netloc
        client.headers["accept-language"] = lang
        self._show(client.get(url, follow_redirects=True))

    def open(self, path):
        return self._show(self.client.get(self.origin + path, follow_redirects=True))

    def follow(self, text):
        return self.open(next(link for link in self.page.query("a") if words_of(link).startswith(text)).attrs["href"])

    def find(self, selector):
        return [words_of(node) for node in self.page.query(selector)]

    @property
    def text(self):
        return self.find("main")[0]

    def value(self, label):
        return self._input(self.page, label).attrs["value"]

    def filled(self, button, entries=()):
        """The request that the button would send. An entry is a label and its text, or just a label to tick."""
        pressed = next(each for each in self.page.query("button") if words_of(each).startswith(button))
        form = pressed
        while form.name != "form":
            form = form.parent
        inputs = [each.attrs for each in form.query("input")]
        pairs = [(a["name"], a["value"]) for a in inputs if a["type"] not in ("radio", "checkbox") or "checked" in a]
        for label, text in dict(entries).items():
            attrs = self._input(form, label).attrs
            kept = [pair for pair in pairs if pair[0] != attrs["name"] or attrs["type"] == "checkbox"]
            pairs = [*kept, (attrs["name"], attrs["value"] if text is True else text)]
        pairs += [(pressed.attrs["name"], pressed.attrs["value"])] if "name" in pressed.attrs else []
        data = {name: [value for key, value in pairs if key == name] for name, _ in pairs}
        return form.attrs.get("method", "get"), self.origin + form.attrs["action"], data

    def send(self, method, url, data):
        more = {"params": data} if method == "get" else {"data": data, "headers": {"origin": self.origin}}
        return self._show(self.client.request(method.upper(), url, follow_redirects=True, **more))

    def press(self, button, entries=()):
        return self.send(*self.filled(button, entries))

    def sit(self, name):
        return self.open("/score").press("Join", {"Your name": name})

    def add(self, name):
        return self.open("/score").press("Add", {"Name": name})

    @property
    def labels(self):
        return self.find("#cells .field > label")

    def enter(self, *values):
        """The first fields of the column that is shown."""
        return self.press("Enter", zip(self.labels, map(str, values), strict=False))

    @staticmethod
    def _input(part, label):
        labels = part.query("label")
        found = next((each for each in labels if words_of(each) == label), None)
        found = found or next(each for each in labels if words_of(each).startswith(label))
        return part.query(f"#{found.attrs['for']}")[0] if "for" in found.attrs else found.query("input")[0]

    def _show(self, response):
        self.status, self.html = response.status_code, response.text
        self.page = JustHTML(response.text, sanitize=False)
        return self


class Server:
    def __init__(self, *words):
        command = [sys.executable, "-m", "ksr", "serve", *words, "--host", "127.0.0.1", "--json"]
        command += [] if "--port" in words else ["--port", "0"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        self.url = json.loads(line)["url"]
        self.port = urlsplit(self.url).port

    def stop(self, how=signal.SIGTERM):
        """Gives what it said at the terminal."""
        self.process.send_signal(how)
        return " ".join(self.process.communicate(timeout=60)[1].split())
