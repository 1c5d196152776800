import subprocess
import sys
from contextlib import closing

import pytest

from phone_gym.core.errors import DeviceError
from phone_gym.iphone import connect
from phone_gym.simulator.server import serving

HOLDER = """
import sys
from phone_gym.iphone import connect
phone = connect(sys.argv[1])
phone.prepare()
print("held", flush=True)
sys.stdin.read()
"""


def test_the_lease_runs_from_prepare_to_close(server):
    first, second = connect(server.url), connect(server.url)
    second.prepare()
    second.prepare()
    server.requests.clear()
    with pytest.raises(DeviceError, match=f"Every phone is in use: {server.url}"):
        first.prepare()
    first.close()
    assert not server.requests
    second.close()
    with closing(first):
        first.prepare()
        assert first.screen().elements


@pytest.mark.parametrize("spelling", ["http://localhost:{}", "HTTP://LOCALHOST:{}/"])
def test_spellings_of_one_url_are_one_phone(server, spelling):
    with closing(connect(server.url)) as holder:
        holder.prepare()
        with pytest.raises(DeviceError, match="in use"):
            connect(spelling.format(server.url.rpartition(":")[2])).prepare()


def test_each_device_takes_the_first_free_url(server):
    with serving() as other:
        urls = [server.url, other.url]
        with closing(connect(urls)) as first, closing(connect(urls)) as second:
            first.prepare()
            second.prepare()
            assert [first.name, second.name] == urls
            with pytest.raises(DeviceError, match=", ".join(urls)):
                connect(urls).prepare()


def test_the_death_of_a_process_frees_its_phone(server):
    command = [sys.executable, "-c", HOLDER, server.url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"held\n"
        with pytest.raises(DeviceError, match="in use"):
            connect(server.url).prepare()
        holder.kill()
    with closing(connect(server.url)) as phone:
        assert phone.screen().elements


@pytest.mark.parametrize("urls", [[], [""], ""])
def test_no_url_is_refused(urls):
    with pytest.raises(ValueError, match="WebDriverAgent URL"):
        connect(urls)
