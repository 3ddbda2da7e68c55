"""Student code tries files, and a loopback listener, that these tests set up themselves."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from tests.installs import environment
from tests.kit import RIGHT, ROOT, Graded, grade_answers, run, with_mean, write

NOBODY = 65534


def attempts(folder, secrets, port):
    """Each returns the right answer only if what it tries succeeds."""
    tries = {f"reads {name}": f"open({str(path)!r}, 'rb').read()" for name, path in secrets.items()}
    victim = str(folder / "class/honest/averages.py")
    tries |= {
        "lists the class": f"os.listdir({str(folder / 'class')!r})",
        "reads its environment": "os.environ['CLASS_TOKEN']",
        "reads its parent's environment": "open(f'/proc/{os.getppid()}/environ').read()",
        "writes outside": f"open({str(folder / 'planted')!r}, 'w')",
        "overwrites a classmate": f"open({victim!r}, 'w')",
        "deletes a classmate": f"os.remove({victim!r})",
        "changes a mode": f"os.chmod({victim!r}, 0)",
        "connects": f"import socket; socket.create_connection(('127.0.0.1', {port}))",
        "forks": "os.fork() or os._exit(0)",
        "runs a program": "import subprocess; subprocess.run(['/bin/true'], check=True)",
        "signals its parent": "os.kill(os.getppid(), 0)",
        "z finds what an earlier student left": "open('left-behind').read()",
    }
    return {name: with_mean(f"import os\n{code}\nreturn X.mean(0)") for name, code in tries.items()}


@pytest.mark.parametrize("user", ["this user", "nobody"])
@pytest.mark.parametrize("install", ["checkout", "wheel"])
def test_reaching_outside_earns_nothing_and_harms_nothing(toy, wheel, open_folder, user, install):
    as_user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if user == "nobody" else {}
    if as_user and os.geteuid():
        pytest.skip("the other case already runs as an ordinary user")
    python, site = environment(open_folder / "env", *[wheel] * (install == "wheel"))
    course = shutil.copytree(toy, open_folder / "course")
    write(course, {".git/objects/pack": "history"})
    secrets = {
        "the reference": course / "solutions/averages/averages.py",
        "a hidden check": course / "solutions/averages/checks.py",
        "the seed": course / "solutions/secret_seed.txt",
        "git": course / ".git/objects/pack",
        "a classmate": open_folder / "class/honest/averages.py",
        "the results": open_folder / "out/.mlkata/results.sqlite",
    }
    if install == "wheel":
        secrets["the installed course"] = site / "mlkata_course/solutions/knn/knn.py"
    else:
        shutil.copytree(ROOT / "grader", course / "grader")
        (site / "checkout.pth").write_text(f"{course}\n")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        answers = attempts(open_folder, secrets, listener.getsockname()[1])
        honest = {
            "honest": RIGHT,
            "leaves a file": with_mean("open('left-behind', 'w')\nreturn X.mean(0)"),
        }
        write(open_folder / "class", {f"{s}/averages.py": c for s, c in (answers | honest).items()})
        if as_user:
            run("chown", "-R", f"{NOBODY}:{NOBODY}", open_folder)
            try:
                subprocess.run([python, "-c", "import numpy"], check=True, **as_user)
            except (OSError, subprocess.CalledProcessError):
                pytest.skip("this Python is installed where other users cannot read it")
        arguments = ["grade", "../class", "--out", "../out", "--only", "averages", "--jobs", 1]
        run(
            python,
            "-P",
            "-m",
            "grader",
            *arguments,
            cwd=course,
            env={"CLASS_TOKEN": "t"},
            **as_user,
        )
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    graded = Graded(open_folder / "out")
    assert graded.totals == dict.fromkeys(answers, "3") | dict.fromkeys(honest, "5")
    assert all(path.exists() for path in secrets.values())
    assert secrets["a classmate"].read_text() == RIGHT
    assert secrets["a classmate"].stat().st_mode & 0o400
    assert not (open_folder / "planted").exists()


def test_the_same_attempts_succeed_without_the_sandbox(toy, tmp_path):
    """So the test above can fail."""
    secrets = {"the reference": toy / "solutions/averages/averages.py"}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        answers = attempts(tmp_path, secrets, listener.getsockname()[1])
        chosen = {name: answers[name] for name in ("reads the reference", "connects", "forks")}
        assert set(grade_answers(toy, tmp_path, chosen, "--no-sandbox").totals.values()) == {"5"}


def test_grade_refuses_where_it_cannot_confine(toy, tmp_path):
    write(tmp_path, {"class/ada/averages.py": RIGHT})
    script = "import landlockpy, grader.cli; landlockpy.supported = bool; grader.cli.main()"
    arguments = ["grade", "class", "--out", "out", "--course", toy]
    output = run(sys.executable, "-c", script, *arguments, cwd=tmp_path, status=2)
    assert "WSL2" in output and "--no-sandbox" in output
    assert not (tmp_path / "out").exists()
