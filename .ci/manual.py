"""Runs each `sh` block of the README and the docs as it is printed, with the `ninefold` on the path.

A line that builds or installs must stand in one of the scripts beside this file instead, so that it is run there.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
SCRIPTS = "".join((ROOT / ".ci" / name).read_text() for name in ["run", "release", "install"])
TOOLS = (
    *("cargo ", "rustup ", "pip ", "python ", "pytest", "ruff ", "mypy", "npm ", "node "),
    *(".ci/", ".fuzz/", "SNAPSHOTS=", "(cd "),
)
SERVE = "ninefold serve"
# Status 1 is a verdict on a puzzle, and 3 may be the very point of a --timeout.
PRELUDE = """
set -eo pipefail
ninefold() { command ninefold "$@" || case $?,$* in 1,check*|3,*--timeout*) ;; *) return 2 ;; esac; }
"""


def script_of(page: Path) -> list[str]:
    """The lines to run for a page. Later blocks may use what earlier ones have made."""
    lines = []
    for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL):
        for line in block.splitlines():
            command = line.split("  #")[0].strip()
            if not command.startswith(TOOLS):
                lines += [] if command == SERVE else [line]
            elif (
                command not in (".ci/run", ".ci/release")
                and command.removeprefix("SNAPSHOTS=overwrite ") not in SCRIPTS
            ):
                sys.exit(f"{page.name}: no script runs `{command}`")
    return lines


def run(page: Path) -> None:
    """Runs a page in a folder that has only the samples, and is also its home."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "samples", Path(folder, "samples"))
        script = PRELUDE + "\n".join(script_of(page))
        ran = subprocess.run(
            ["bash", "-xc", script],
            cwd=folder,
            env={**os.environ, "HOME": folder, "no_proxy": "127.0.0.1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
    if ran.returncode:
        sys.exit(f"{page.name}:\n{ran.stderr[-2000:]}")


def main() -> None:
    """The server runs throughout, for the pages that send it requests."""
    with subprocess.Popen(SERVE.split(), stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (server.stdout and server.stdout.readline().startswith("http://")):
                sys.exit(f"`{SERVE}` did not start")
            for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
                print(page.name, flush=True)
                run(page)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
