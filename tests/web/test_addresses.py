import socket

import ifaddr
import pytest

from ksr.web.addresses import listen, usable_addresses


def adapters(*found):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, prefix, name)]) for name, ip, prefix in found]


LOOPBACK = ("lo", "127.0.0.1", 8)


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ([LOOPBACK, ("docker0", "172.17.0.1", 16), ("wlp3s0", "192.168.178.20", 24)], ["192.168.178.20"]),
        ([("tun0", "10.8.0.2", 24), ("wg0", "10.9.0.2", 24), ("eth0", "10.0.0.7", 24)], ["10.0.0.7"]),
        ([("eth0", "192.168.0.4", 24), ("wlan0", "172.20.10.2", 28)], ["172.20.10.2", "192.168.0.4"]),
        ([("utun3", "10.2.0.2", 32), ("bridge100", "192.168.64.1", 24), ("en0", "10.0.1.5", 24)], ["10.0.1.5"]),
        (
            [
                ("Hyper-V Virtual Ethernet Adapter", "172.28.0.1", 20),
                ("TAP-Windows Adapter V9", "10.8.0.6", 24),
                ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.2.31", 24),
            ],
            ["192.168.2.31"],
        ),
        ([LOOPBACK, ("eth0", "203.0.113.9", 24), ("tailscale0", "100.64.0.3", 32), ("eth1", "169.254.3.3", 16)], []),
        ([("wlan0", ("fd00::5", 0, 0), 64)], []),
    ],
)
def test_only_a_private_address_in_the_room_is_chosen(found, expected):
    assert usable_addresses(adapters(*found)) == expected


def test_without_one_the_fix_is_named(ksr, monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(LOOPBACK))
    outcome = ksr("serve", "mombasa")
    assert outcome.status == 2
    assert "hotspot" in outcome.said
    assert "--host" in outcome.said


def test_a_port_in_use_is_named_with_the_fix(ksr):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = ksr("serve", "mombasa", "--host", "127.0.0.1", "--port", port)
    assert outcome.status == 2
    assert f"Port {port} is in use" in outcome.said
    assert "--port 0" in outcome.said


def test_a_connection_holds_no_small_packet_back():
    with listen("127.0.0.1", 0).socket as listening, socket.create_connection(listening.getsockname()):
        accepted, _ = listening.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_phones_cannot_be_given_an_assistant_that_is_not_set(ksr):
    outcome = ksr("serve", "mombasa", "--host", "127.0.0.1", "--assistant")
    assert (outcome.status, "ksr assistant set" in outcome.said) == (2, True)
