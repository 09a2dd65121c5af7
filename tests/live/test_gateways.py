"""REST calls and the event stream meet a gateway in the same way."""

import ssl
import sys

import pytest
import trustme

from opencode_ext import AsyncOpencode, LaunchError, Opencode
from opencode_ext._host.launch.environment import environment
from tests.support.proxy import FaultProxy


async def test_https_on_loopback_trusts_ssl_cert_file(server, script, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("localhost").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    gateway = FaultProxy(server.base_url, server.password)
    gateway.socket = context.wrap_socket(gateway.socket, server_side=True)
    with gateway:
        url = f"https://localhost:{gateway.server_port}"
        async with AsyncOpencode(url, password=server.password) as oc:
            assert (await oc.run(script("secure"), timeout=30)).text == "secure"


async def test_a_cookie_and_a_large_header(flaky, proxy, script):
    proxy.extra_headers = {"set-cookie": "route=a; Path=/", "x-policy": "x" * 9000}
    assert (await flaky.run(script("done"), timeout=30)).text == "done"
    assert proxy.headers["/event"]["cookie"] == "route=a"
    proxy.extra_headers, connects = (
        {"set-cookie": "route=b; Path=/"},
        flaky.events(all_directories=True),
    )
    async with connects:
        await flaky.health()
    assert proxy.headers["/global/health"]["cookie"] == "route=b"


@pytest.mark.parametrize(("no_proxy", "is_proxied"), [(".gateway.test", False), ("other", True)])
async def test_both_choose_the_same_proxy(proxy, server, script, monkeypatch, no_proxy, is_proxied):
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", no_proxy)
    async with AsyncOpencode("http://gateway.test", password=server.password) as oc:
        assert oc.api._transport.settings.proxy == (proxy.url if is_proxied else None)
        if is_proxied:  # The other would leave this machine.
            assert (await oc.run(script("done"), timeout=30)).text == "done"


def test_windows_searches_only_path_and_ignores_the_case_of_names(tmp_path, monkeypatch):
    (tmp_path / "opencode.bat").touch(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:9")
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(LaunchError, match="opencode was not found"):
        Opencode.launch(env={"Path": ".:", "opencode_bin": None})
    assert "HTTP_PROXY" not in environment({"http_proxy": None}, None)
