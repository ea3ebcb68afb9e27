"""Prints how `ksr serve` does with a full table, on loopback. It needs `pip install ".[bench]"`."""

import json
import re
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import psutil
from ratios import QUESTION, ksr, report

PHONES, QUESTIONS_EACH, REQUESTS = 8, 25, 10_000
TOPICS = ("region", "tie", "bonus marker", "bookkeeper", "diamonds", "shares", "crates", "start money", "passing")
PAGES = ("/revision", "/score", "/round", "/revision", "/ask?q=how+does+{}+work", "/rules/tie-break", "/top", "/games")


def joined(url: str) -> httpx.Client:
    phone = httpx.Client(base_url=url.partition("?")[0], follow_redirects=True, trust_env=False, timeout=60)
    phone.get(url).raise_for_status()
    return phone


def answer_times(phone: httpx.Client) -> list[float]:
    times = []
    for number in range(QUESTIONS_EACH):
        start = time.perf_counter()
        phone.get("/ask", params={"q": f"how does {TOPICS[number % len(TOPICS)]} work"}).raise_for_status()
        times.append(time.perf_counter() - start)
    return times


def first_page_kb(phone: httpx.Client) -> float:
    page = phone.get("/")
    parts = [page, *map(phone.get, re.findall(r'"(/static/[^"]+)"', page.text))]
    return sum(len(part.content) for part in parts) / 1024


def memory_after(phone: httpx.Client, requests: range, server: psutil.Process) -> float:
    """No question is asked twice, so a cache of answers would show."""
    for number in requests:
        phone.get(PAGES[number % len(PAGES)].format(f"{TOPICS[number % len(TOPICS)]}+{number}")).raise_for_status()
    return float(server.memory_info().rss) / 1024**2


def measure(home: Path) -> None:
    warm, serve = ksr(home, "ask", "mombasa", *QUESTION), ksr(home, "serve", "mombasa", "--host", "127.0.0.1")
    warm()
    words = [*serve.words, "--port", "0", "--json"]
    with subprocess.Popen(words, env=serve.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            url = json.loads(server.stdout.readline())["url"]
            phones = [joined(url) for _ in range(PHONES)]
            report("first page with its style and script, in KB", first_page_kb(phones[0]), 100)
            with ThreadPoolExecutor(PHONES) as pool:
                times = [each for times in pool.map(answer_times, phones) for each in times]
            slow, one = statistics.quantiles(times, n=20)[-1], statistics.median(warm() for _ in range(11))
            report("eight phones asking, 95th percentile / warm question", slow / one, 1, f"{slow:.3f} / {one:.3f} s")
            process = psutil.Process(server.pid)
            early, late = (memory_after(phones[0], part, process) for part in (range(1000), range(1000, REQUESTS)))
            report("memory after 10,000 requests / after 1,000", late / early, 1.05, f"{late:.0f} / {early:.0f} MB")
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder))
