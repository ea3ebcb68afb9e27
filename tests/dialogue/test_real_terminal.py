"""The prompts in a pseudo-terminal, with real keys and real signals."""

import os
import signal
import sys
import time

import pytest
from dialogue.evenings import MOMBASA, totals

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")

UP = "\x1b[A"


def heed_ctrl_c():
    """A shell starts background jobs with SIGINT ignored, which ksr would inherit from the tests."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Session:
    def __init__(self, *words):
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "1", "PYTHONUTF8": "1", "INPUTRC": os.devnull}
        self.child = pexpect.spawn(
            sys.executable, ["-m", "ksr", *words], env=environment, encoding="utf-8", timeout=60, preexec_fn=heed_ctrl_c
        )
        self.child.delaybeforesend = None

    def wait(self, prompt="> "):
        self.child.expect_exact(prompt)
        return self.child.before

    def type(self, *lines):
        """What was shown between the last line and the next prompt."""
        for line in lines:
            self.child.sendline(line)
            self.wait("\n")
            shown = self.wait()
        return shown

    def interrupt(self):
        self.child.send("x")
        self.wait("x")  # Once this is echoed, the prompt is listening.
        time.sleep(0.05)
        self.child.sendintr()

    def end(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.child.before
        return self.child.exitstatus


@pytest.fixture
def start():
    sessions = []

    def run(*words, prompt="> "):
        sessions.append(Session(*words))
        sessions[-1].opening = sessions[-1].wait(prompt)
        return sessions[-1]

    yield run
    for session in sessions:
        session.child.close(force=True)


def test_a_scoring_survives_ctrl_c_the_end_of_input_and_a_kill(ksr, start):
    def resumed():
        session = start("score", prompt="[Y/n] ")
        session.type("")
        return session

    session = start("score", "mombasa")
    session.type("Zoë, Bex\x7fn", *MOMBASA[1:3])
    session.interrupt()
    assert session.end() == 130 and "Everything entered is kept" in session.child.before

    session = resumed()
    assert "23 17" in session.opening
    session.type(*MOMBASA[3:6])
    session.child.sendeof()
    assert session.end() == 0 and "Everything entered is kept" in session.child.before
    assert "pipe" not in session.child.before

    session = resumed()
    session.type(*MOMBASA[6:9])
    session.child.kill(signal.SIGKILL)
    session.end()

    session = resumed()
    assert "Ben wins with 151." in session.type("back", "", *MOMBASA[9:])
    assert "Zoë wins with 205." in session.type("zoë cash 100")
    session.child.sendline("")
    assert session.end() == 0
    assert totals(ksr("history", "1", "--json")) == {"Zoë": 205, "Ben": 151}


def test_the_table_prompt_has_its_place_and_history_after_a_kill(start):
    pytest.importorskip("readline")
    session = start("play", "mombasa")
    assert session.type("round 3", "ne\t").endswith("Round 3/7 · Action phase ")
    assert "42" in session.type("calc sh\tco\t6 tr\t7")
    session.child.kill(signal.SIGKILL)
    session.end()

    session = start("play", "mombasa")
    assert session.opening.endswith("Round 3/7 · Action phase ")
    assert "42" in session.type(UP)
    session.child.sendeof()
    assert session.end() == 0


def test_ctrl_c_ends_a_line_or_a_scoring_but_not_the_evening(ksr, start):
    session = start("play", "mombasa")
    session.interrupt()
    assert "Ctrl-D leaves" in session.wait()
    session.type("round 7", "score", *MOMBASA)
    session.interrupt()
    assert "ksr history 1" in session.wait()
    session.child.sendline("quit")
    assert session.end() == 0
    assert ksr("play", "mombasa", "--json").json["phases"][0]["id"] == "setup"


def test_tab_completes_known_players_and_then_commands_again(ksr, start):
    pytest.importorskip("readline")
    ksr("score", "--pad", "Uno", lines=["Jürgen, Li Wei", "", "1 2"])
    session = start("play", "mombasa")
    assert session.type("score", "li w\t, jue\t").endswith("Li Wei, Jürgen ")
    session.type("quit")
    assert "42" in session.type("calc sh\tco\t6 tr\t7")


def test_vinhos_asks_which_edition(start):
    session = start("score", "vinhos")
    assert "2016" in session.type("7", "2016")
