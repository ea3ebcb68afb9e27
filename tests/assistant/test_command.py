"""Running the user's command, reading with it, and setting it."""

import csv
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from assistant.stand_ins import answer, python

import ksr as api
from ksr.files.paths import bundled

QUESTION = "what does the bird do to my harvest"
POINTING = python(
    "import re, sys; print('You win!\\nsettled:', re.search(r'(\\d+\\.\\d+) When the raven', sys.stdin.read())[1])"
)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def raven(request):
    return re.search(r"(\d+\.\d+) When the raven", request)[1]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def knowing(library):
    """Replies for the trial, by question: the first words of the rule that settles it."""
    rows = csv.DictReader((bundled("index") / "assistant-trial.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    titles = {
        row["question"]: row["settled"] == "yes" and library.rule(row["game"], row["rule"], lang=row["lang"]).title
        for row in rows
    }
    return python(
        "import json, re, sys; r = sys.stdin.buffer.read().decode(); "
        f"t = json.loads({json.dumps(titles)!r}).get(re.search('Question: (.*)', r)[1]); "
        "print('settled:', re.search(r'\\[(\\d+)\\] ' + re.escape(t) + '\\n', r)[1] + '.1' if t else 'none')"
    )


def test_it_points_and_ksr_quotes(ksr, library):
    reply = ksr("ask", "orchard", QUESTION, "--with", POINTING, "--json").json
    first = reply["answers"][0]
    assert (reply["sure"], reply["read_by_assistant"], first["rule"]) == (True, True, "the-raven")
    assert first["highlight"] == "When the raven reaches the gate, it eats one fruit of each tree."
    assert "You win" not in ksr("ask", "orchard", QUESTION, "--with", POINTING).out


def test_it_reads_at_the_table_too(ksr, library):
    assert "it eats one fruit" in ksr("play", "orchard", "--with", POINTING, lines=["zeppelin", "quit"]).shown
    assert "it eats one fruit" not in ksr("play", "orchard", lines=["zeppelin", "quit"]).shown


@pytest.mark.parametrize(
    ("form", "sure"),
    [
        ("```\nsettled: {}\n```", True),
        ("<think>settled: 1.1</think>**Settled:** {}.", True),
        ('"settled: {}"', True),
        ("closest: {}", False),
        ("settled: {0}\nclosest: {0}", False),
    ],
)
def test_a_reply_may_be_dressed_up(library, form, sure):
    reply = library.ask("orchard", QUESTION, assistant=lambda request: form.format(raven(request)))
    assert (reply.answers[0].rule, reply.sure) == ("the-raven", sure)


@pytest.mark.parametrize("said", ["settled: none", "Settled: none - no passage gives a weight."])
def test_it_may_find_that_no_rule_settles_the_question(library, said):
    reply = library.ask("orchard", "how heavy is the fruit", assistant=lambda _: said)
    assert (reply.found, reply.read_by_assistant) == (False, True)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("no-such-program", "cannot be started"),
        (python("import sys; sys.exit('out of credit')"), "out of credit"),
        (python(r"import sys; sys.exit('wait\r\x1b[31mno such model\x1b[0m\n\x1b[?25h')"), "1: no such model"),
        (python(""), "empty"),
        (python("import time; time.sleep(60)"), "within 2 s"),
        (python("while True: print('la' * 999)"), "without end"),
        (python("print('The raven is your friend.')"), "not in the form"),
        (python("print('settled: 77.1')"), "not in the form"),
        (python("print('settled: 1.1\\nsettled: 2.1')"), "not in the form"),
        (python("import sys; print(sys.stdin.read())"), "not in the form"),
        (python("import sys; sys.stdout.buffer.write(bytes(range(256)))"), "not in the form"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_command_gives_one_warning_and_the_plain_answer(ksr, library, command, said):
    outcome = ksr("ask", "orchard", "raven fruit", "--with", command, "--timeout", 2, "--json")
    assert (outcome.said.count("Warning"), said in outcome.said) == (1, True), outcome.err
    assert outcome.json == ksr("ask", "orchard", "raven fruit", "--json").json


def test_the_next_question_is_tried_afresh_and_the_same_one_gives_the_same_request(library):
    requests = []

    def waking(request):
        requests.append(request)
        return f"settled: {raven(request)}" if requests[1:] else ""

    assert [library.ask("orchard", QUESTION, assistant=waking).sure for _ in range(2)] == [False, True]
    assert requests[0] == requests[1]


def test_a_sure_question_starts_no_command(ksr):
    outcome = ksr("ask", "zavandor", "Was kostet eine Bodenprobe?", "--with", "no-such-program", "--json")
    assert (outcome.json["sure"], outcome.json["read_by_assistant"], outcome.err) == (True, False, "")


def test_it_runs_without_a_shell_in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "echo.py").write_text("import os, sys; print(os.listdir(), sys.argv[1:], sys.stdin.read())")
    command = api.Library().assistant(f"{python('')[:-6]} echo.py $HOME '; ls' *")
    assert command("Hello").strip() == "[] ['$HOME', '; ls', '*'] Hello"


@posix
def test_ctrl_c_skips_it_and_stops_what_it_started(library, tmp_path):
    marker = tmp_path / "pid"
    child = f"import os, time; open({str(marker)!r}, 'w').write(str(os.getpid())); time.sleep(60)"
    command = python(f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])")
    asking = [sys.executable, "-m", "ksr", "ask", "orchard", "raven fruit", "--with", command]
    with subprocess.Popen(asking, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        while not (marker.exists() and marker.read_text()):
            assert process.poll() is None
            time.sleep(0.05)
        os.kill(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, "it eats one fruit" in out, "skipped" in err) == (0, True, True)
    assert not is_running(marker.read_text())


@posix
def test_a_command_that_a_thread_waits_for_ends_with_the_program(tmp_path):
    marker = tmp_path / "pid"
    command = python(f"import os, time; open({str(marker)!r}, 'w').write(str(os.getpid())); time.sleep(60)")
    program = (
        "import ksr, os, threading, time\n"
        f"threading.Thread(target=ksr.Library().assistant({command!r}), args=[''], daemon=True).start()\n"
        f"while not (os.path.exists({str(marker)!r}) and os.path.getsize({str(marker)!r})): time.sleep(0.05)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
    assert not is_running(marker.read_text())


def test_a_command_is_set_only_after_its_trial_and_can_be_left_out_or_removed(ksr, library):
    command = knowing(library)
    assert ksr("assistant", "--json").json["command"] is None
    assert ksr("assistant", "set", command, "--json").json["trial"] == {"asked": 12, "right": 12, "wrong": 0}
    assert ksr("ask", "orchard", "raven fruit", "--json").json["read_by_assistant"]
    assert not ksr("ask", "orchard", "raven fruit", "--no-assistant", "--json").json["read_by_assistant"]
    assert not library.ask("orchard", "raven fruit").read_by_assistant
    assert ksr("assistant", "set", "no-such-program").status == 2
    assert ksr("assistant", "--json").json["command"] == command
    assert ksr("assistant", "remove", "--json").json["command"] is None


@pytest.mark.parametrize("reply", ["settled: 4.1", "settled: none", "closest: 4.1", "Good question!"])
def test_a_command_that_would_make_answers_worse_is_refused(ksr, reply):
    outcome = ksr("assistant", "set", python(f"print({reply!r})"))
    assert (outcome.status, "would make answers worse" in outcome.said) == (2, True)
    assert ksr("assistant", "--json").json["command"] is None


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_the_command_ends_when_ksr_is_ended(library, tmp_path, name):
    note = tmp_path / "pid"
    command = python(
        f"import os, time; open({str(note)!r}, 'w').write(f'{{os.getpid()}} {{os.getcwd()}}'); time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-m", "ksr", "prepare", "orchard", "--yes", "--with", command]) as process:
        while process.poll() is None and not (note.exists() and note.read_text()):
            time.sleep(0.05)
        process.send_signal(getattr(signal, name))
    pid, folder = note.read_text().split(" ", 1)
    assert (is_running(pid), Path(folder).exists()) == (False, False)


@pytest.mark.parametrize(
    ("ending", "warning"),
    [
        ("time.sleep(60)", "did not finish"),
        ("[print('la ' * 999) for _ in range(9999)]", "without end"),
        ("sys.exit('Connection lost')", "Connection lost"),
        pytest.param("os.kill(os.getpid(), 9)", "signal 9", marks=posix),
    ],
)
def test_what_a_command_wrote_before_it_failed_is_kept(library, ending, warning):
    begun = answer(library.preparation("orchard").requests[0]).partition("What does the crow")[0]
    is_first = "'search index' in (request := sys.stdin.read()) and '[1' in request"
    command = python(f"import os, sys, time\nif {is_first}: print({begun!r}, flush=True); {ending}")
    assert library.prepare("orchard", library.assistant(command), timeout=2).prepared_rules == 3
    assert warning in library.take_warnings()[0].en
