import math
from contextlib import closing

from driving import REMINDERS, SETTINGS, closed_url, do, routes

from phone_gym.iphone import Description, IPhone, connect
from phone_gym.iphone.doctor import diagnose
from phone_gym.simulator.server.routes import sessions


def failures(url, **options):
    failed = {finding.link: finding for finding in diagnose(url, **options) if not finding.ok}
    assert all(finding.fix for finding in failed.values())
    return failed


def test_a_healthy_phone_passes_every_link_and_is_left_as_it_was(server, phone):
    page, data = do(phone, "tap", label="Work"), server.simulator.saved_data
    saved = [data(REMINDERS), data(SETTINGS)]
    findings = list(diagnose(server.url))
    assert [(finding.link, finding.ok, finding.fix) for finding in findings] == [
        (link, True, "")
        for link in (
            *("free", "reachable", "WDA version", "unlocked", "gestures take effect"),
            *("language", "scale", "apps installed", "latency"),
        )
    ]
    assert [data(REMINDERS), data(SETTINGS)] == saved
    assert server.simulator.screen() == page


def test_an_unreachable_phone():
    assert "Start WebDriverAgent" in failures(closed_url())["reachable"].fix


def test_a_phone_in_use_is_not_disturbed(server):
    with closing(connect(server.url)) as holder:
        holder.prepare()
        server.requests.clear()
        assert list(failures(server.url)) == ["free"]
        assert not server.requests


def test_a_locked_phone_stays_locked(server):
    server.handset.locked = True
    assert list(failures(server.url)) == ["unlocked"]
    assert server.handset.locked


def test_gestures_that_do_nothing(server):
    server.faults.arm("dead_input", math.inf)
    assert "Enable UI Automation" in failures(server.url)["gestures take effect"].fix


def test_an_alert_is_left_for_the_owner(server):
    server.handset.show_alert()
    assert "Answer it" in failures(server.url)["gestures take effect"].fix
    assert "/wda/dragfromtoforduration" not in routes(server)


def test_an_old_runner_another_language_and_a_missing_app(server, monkeypatch):
    monkeypatch.setattr(sessions, "_WDA_VERSION", "8.7.1")
    german = Description("iPhone", "26.0", "8.7.1", "de_DE", 1, False)
    monkeypatch.setattr(IPhone, "describe", lambda phone: german)
    failed = failures(server.url, apps=["Reminders", "org.example.absent"])
    assert list(failed) == ["WDA version", "language", "apps installed"]
    assert failed["apps installed"].detail == "Missing: org.example.absent"
