"""The page in headless Chromium. A browser is slow to start, so each test is a whole sitting."""

import re
import signal
import subprocess
import sys
from urllib.parse import urlsplit

from judged_runs import BOASTED, GAVE_UP, WRONG_CHECK, episode, reviewing, run_of, solved
from playwright.sync_api import expect

from phone_gym.records.reviews import Reviews, corrections

MARKUP = '</textarea></title></pre>"><img src=x onerror="window.ran=1"><b id=made>{{ 7*7 }}&amp;'

expect.set_options(timeout=30_000)


def press(page, key):
    """A key that leads to another page."""
    with page.expect_navigation():
        page.keyboard.press(key)


def test_a_sitting_survives_a_restart(page, tmp_path):
    run = run_of(tmp_path, episode("won"), episode("quit", **GAVE_UP), episode("boast", **BOASTED))
    command = [sys.executable, "-m", "phone_gym.cli", "review", tmp_path, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
            assert urlsplit(url).hostname == "127.0.0.1"
            page.goto(url)
            assert page.locator("#claim, #outcome").all_inner_texts() == ["Success", "Failure"]
            assert page.locator("#final img").evaluate("image => image.naturalWidth") == 402
            boxes = [section.bounding_box() for section in page.locator("section").all()]
            assert len({box["y"] for box in boxes}) == 1 < len({box["x"] for box in boxes})
            page.keyboard.press("Control+o")
            page.keyboard.type("nouj: it is there")
            page.keyboard.press("Enter")
            expect(page.locator("#status")).to_have_text("Saved")
            assert corrections(run) == {}
            press(page, "o")
            assert page.inner_text("#claim") == "Gave up"
            page.dispatch_event("body", "keydown", {"key": "o", "repeat": True})
            press(page, "u")
            assert corrections(run) == {"boast": True, "quit": False}
            assert len(Reviews(run).file.read_text().splitlines()) == 3
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0

    page.keyboard.press("o")
    expect(page.locator("#status")).to_contain_text("Not saved: `phone-gym review` has stopped")
    with reviewing(run, port=urlsplit(url).port):
        page.goto(url)
        assert page.inner_text("#position") == "3 of 3"
        assert page.locator("#queue small").all_inner_texts() == ["overturned", "upheld", ""]
        press(page, "k")
        page.fill("#note", "typed, then left")
        with page.expect_navigation():
            page.click("text=Previous")
        assert page.input_value("#note") == "ouj: it is there"
        press(page, "x")
    assert corrections(run) == {"quit": False}
    notes = [review.note for review in Reviews(run).latest().values()]
    assert notes == ["ouj: it is there", "typed, then left"]


def test_text_stays_text_sighted_and_blind(page, tmp_path):
    sight = solved().record.final.model_dump() | {"screen": MARKUP}
    step = dict.fromkeys(("sent", "reply", "target", "message"), MARKUP) | {"reward": 0}
    hostile = episode(
        MARKUP,
        **dict.fromkeys(("task", "agent", "instruction"), MARKUP),
        condition={MARKUP: MARKUP},
        claim={"success": True, "answer": MARKUP},
        checks=[WRONG_CHECK | {"check": "answer", "wanted": MARKUP, "saw": MARKUP}],
        info={"side_effects": [MARKUP]},
        final=sight,
        actions=[
            step | {"action": {"action": "type", "text": MARKUP}, "before": sight},
            step | {"action": None, "error": "x" * 5000},
        ],
    )
    run, note = run_of(tmp_path, hostile), f"\n{MARKUP}"
    for blind, key, success in ((False, "u", True), (True, "f", False)):
        with reviewing(run, blind=blind) as url:
            page.goto(url)
            assert page.input_value("#note") == ""
            page.fill("#note", note)
            page.keyboard.press("Escape")
            press(page, key)
            assert page.input_value("#note") == note
            assert page.locator("h1, #answer, pre").all_text_contents() == [MARKUP] * 4
            assert page.locator("#made, [onerror]").count() == 0
            widest = "all => Math.max(...all.map(e => e.scrollWidth - e.clientWidth))"
            assert page.locator("html, section").evaluate_all(widest) == 0
        assert corrections(run) == {MARKUP: success}


def test_another_site_in_the_same_browser_gets_nothing(page, tmp_path, server):
    run = run_of(tmp_path, episode("a", **BOASTED))
    with reviewing(run) as url:
        page.goto(url)
        known = [page.url, page.get_attribute("body", "data-token")]
        attempt = """async ([url, token]) => {
            const image = Object.assign(new Image(), {src: `${url}/final.png`});
            const body = JSON.stringify({token, note: "", success: true});
            const posted = fetch(`${url}/review`, {method: "POST", mode: "no-cors", body});
            const tries = await Promise.allSettled([fetch(url), image.decode(), posted]);
            return tries.map(each => each.status);
        }"""
        page.goto(f"{server.url}/status")  # another origin on this machine
        assert page.evaluate(attempt, known) == ["rejected"] * 3
        assert corrections(run) == {}
        page.goto(url)
        assert page.evaluate(attempt, known) == ["fulfilled"] * 3
    assert corrections(run) == {"a": True}
