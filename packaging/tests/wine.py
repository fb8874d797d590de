"""Takes the Windows installer given as the argument from installing to uninstalling, in a new Wine prefix."""

import json
import os
import re
import secrets
import select
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

PATIENCE = 120
HOST = "127.0.0.1"
# Both the program's folder and the data's are under the user's.
USER = "Łucja 山田"
TZ, ZONE = "Asia/Tokyo", timezone(timedelta(hours=9), "JST")
TOKEN = secrets.token_hex(24)
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Roundcall"
PROBE = r"C:\probe.exe"
# Continuous, for the system and the screen.
STAY_AWAKE = b"NtSetThreadExecutionState (0x80000003"
NAMES = ["Aina", "Borys", "Żaneta", "美咲"]


def step(text: str) -> None:
    print(f"{time.strftime('%H:%M:%S')} {text}", flush=True)


def wait_for(what: str, happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not happened():
        assert time.monotonic() < deadline, f"waited {PATIENCE} s for {what}"
        time.sleep(0.1)


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind((HOST, 0))
        return int(listener.getsockname()[1])


def contents(*folders: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for folder in folders for file in folder.rglob("*") if file.is_file()}


class Windows:
    def __init__(self, prefix: Path) -> None:
        self.prefix, self.drive = prefix, prefix / "drive_c"
        self.home = self.drive / "users" / USER
        self.programs = self.home / "AppData/Local/Programs/Roundcall"
        self.data = self.home / "AppData/Local/Roundcall/data"
        self.shortcuts = [
            self.home / "Desktop/Roundcall.lnk",
            self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Roundcall.lnk",
        ]
        self.log = prefix / "output.log"
        self.environment = {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")} | {
            # Wine would link the desktop to the real one.
            "HOME": str(prefix),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "TZ": TZ,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Wine would offer to download the first two, and wait in a dialog after a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "ROUNDCALL_ADMIN_TOKEN": TOKEN,
        }

    def boot(self) -> None:
        subprocess.run(["wineserver", "--persistent"], env=self.environment, check=True, timeout=PATIENCE)
        self.run("wineboot", "--init")
        compiler = ["x86_64-w64-mingw32-gcc", "-Wall", "-Wextra", "-Werror"]
        source = Path(__file__).with_name("probe.c")
        subprocess.run(
            [*compiler, "-municode", source, "-o", self.drive / "probe.exe", "-lole32", "-luuid"], check=True
        )
        # Windows 10 has this library, and Wine 8 does not.
        library, exports = self.drive / "windows/system32/bcryptprimitives.dll", self.prefix / "exports.def"
        if not library.exists():
            exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            subprocess.run([*compiler, "-shared", exports, "-o", library], check=True)
        browser = rf'"{PROBE}" browse C:\browsed.txt "%1"'
        self.run("reg", "add", r"HKCR\http\shell\open\command", "/ve", "/d", browser, "/f")
        (self.drive / "browsed.txt").touch()

    def shut_down(self) -> None:
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment, check=False, timeout=PATIENCE)

    def path(self, file: Path) -> str:
        return "C:\\" + "\\".join(file.relative_to(self.drive).parts)

    def start(self, *command: str) -> subprocess.Popen[bytes]:
        # A pipe would stay open for as long as the services that Wine starts on the side.
        with self.log.open("ab") as log:
            return subprocess.Popen(
                ["wine", *command],
                env=self.environment,
                cwd=self.prefix,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def run(self, *command: str, code: int = 0) -> str:
        before = self.log.stat().st_size if self.log.exists() else 0
        ended = self.start(*command).wait(PATIENCE)
        assert ended == code, f"{command} ended with {ended}, not {code}"
        return self.log.read_bytes()[before:].decode(errors="replace")

    def browsed(self) -> list[str]:
        return (self.drive / "browsed.txt").read_text().split("\n")[:-1]

    @contextmanager
    def holding(self, file: Path) -> Iterator[None]:
        command = ["wine", PROBE, "hold", self.path(file)]
        with subprocess.Popen(command, env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
            assert holder.stdout and select.select([holder.stdout], [], [], PATIENCE)[0]
            assert holder.stdout.readline().strip() == b"held"
            yield


class Opened:
    """One double-click, and the browser that it opens."""

    def __init__(self, windows: Windows, *command: str) -> None:
        before = len(windows.browsed())
        self.process = windows.start(*command)
        wait_for("the browser", lambda: len(windows.browsed()) > before or self.process.poll())
        assert not self.process.poll(), f"{command} ended with {self.process.returncode}"
        self.link = windows.browsed()[before]
        parts = re.fullmatch(rf"(http://{re.escape(HOST)}:\d+)/open/\S+", self.link)
        assert parts, f"the browser was sent to {self.link}"
        self.origin = parts[1]
        self.browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
        )

    def fetch(self, request: str | urllib.request.Request) -> bytes:
        with self.browser.open(request, timeout=PATIENCE) as answer:
            return bytes(answer.read())

    def page(self, path: str) -> str:
        return self.fetch(self.origin + path).decode()

    def sign_in(self) -> None:
        self.fetch(self.link)
        with self.browser.open(f"{self.origin}/backups", timeout=PATIENCE) as answer:
            assert answer.url == f"{self.origin}/backups", f"the link led to {answer.url}"

    def api(self, path: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        return json.loads(self.fetch(urllib.request.Request(f"{self.origin}/api/v1/{path}", data, headers)) or "null")

    def state(self, event: str) -> list[Any]:
        return [self.api(f"{event}/{part}") for part in ("history", "standings")]

    def quit(self) -> None:
        self.api("computer/quit", {})
        assert self.process.wait(PATIENCE) == 0


def try_out(windows: Windows, installer: Path) -> None:
    step("Install silently")
    setup = windows.path(Path(shutil.copy(installer, windows.home / "setup.exe")))
    windows.run(setup, "/S")
    program = windows.path(windows.programs / "roundcall.exe")
    for shortcut in windows.shortcuts:
        assert windows.run(PROBE, "shortcut", windows.path(shortcut)).splitlines() == [program, "open"]
    windows.run("reg", "query", ENTRY, "/v", "QuietUninstallString")
    folder = windows.path(windows.programs)
    uninstall = (PROBE, "run", rf'"{folder}\uninstall.exe" /S _?={folder}')
    port = free_port()
    double_click = (program, "open", "--host", HOST, "--port", str(port))

    step("Start, and sign in by the link that the browser gets")
    server = Opened(windows, *double_click)
    server.sign_in()
    assert windows.path(windows.data) in server.api("computer")["data"]
    assert "<svg" in server.page("/assets/icon.svg")

    step("A second start opens the same server")
    second = Opened(windows, *double_click)
    assert second.process.wait(PATIENCE) == 0
    assert second.origin == server.origin and second.link != server.link
    second.sign_in()

    step("Play into round 2")
    event_id = server.api("tournaments", {"name": "Piątek 金曜日", "rules": "vanguard"})["id"]
    event = f"tournaments/{event_id}"

    def command(kind: str, **fields: object) -> None:
        server.api(f"{event}/commands", {"type": kind, **fields})

    command("register", entrants=[{"name": name} for name in NAMES])
    command("begin_round", round=1)
    command("record_result", match=1, result="win")
    command("record_result", match=2, result="win")
    command("begin_round", round=2)
    command("record_result", match=3, result="win")

    step("Kill it, and start again with nothing lost")
    state = server.state(event)
    server.process.kill()
    server.process.wait(PATIENCE)
    server = Opened(windows, PROBE, "run", subprocess.list2cmdline(double_click))
    assert server.state(event) == state

    step("Times are in the system's zone")
    ends = datetime.fromisoformat(server.api(f"{event}/rounds/2")["clock"]["ends_at"]).astimezone(ZONE)
    page = server.page(f"/t/{event_id}")
    assert f"Until {ends:%H:%M %Z}" in page, f"the round ends at {ends}, not {re.findall('Until [^<]*', page)}"

    step("Back up while it runs, also over a file that is open")
    backup = windows.home / "Kopie zapasowe" / "piątek 金曜日.roundcall"
    backup.parent.mkdir()
    windows.run(program, "backup", windows.path(backup))
    command("record_result", match=4, result="win")
    state, earlier = server.state(event), contents(backup.parent)
    with windows.holding(backup):
        print(windows.run(program, "backup", windows.path(backup), "--force", code=2).strip())
    assert contents(backup.parent) == earlier
    windows.run(program, "backup", windows.path(backup), "--force")

    step("Neither an upgrade nor uninstalling changes anything while it runs")
    # Stands for what differs in an earlier version.
    (windows.programs / "LICENSE-MIT").write_text("earlier")
    installed = contents(windows.programs)
    windows.run(setup, "/S", code=2)
    windows.run(*uninstall, code=2)
    assert contents(windows.programs) == installed and all(shortcut.exists() for shortcut in windows.shortcuts)
    assert server.state(event) == state

    step("Quit, and upgrade")
    server.quit()
    with (windows.programs / "roundcall.exe").open("ab") as file:
        file.write(b"earlier")
    data = contents(windows.data)
    windows.run(setup, "/S")
    assert not any(content.endswith(b"earlier") for content in contents(windows.programs).values())
    assert contents(windows.data) == data
    server = Opened(windows, *double_click)
    assert server.state(event) == state
    server.quit()

    step("A double-click on the program itself keeps the computer awake, and closing its window loses nothing")
    # Wine only logs the request.
    quiet = windows.environment
    windows.environment = quiet | {"WINEDEBUG": "-all,warn+ntdll", "ROUNDCALL_HOST": HOST, "ROUNDCALL_PORT": str(port)}
    server = Opened(windows, PROBE, "click", f'"{program}"')
    windows.environment = quiet
    wait_for("the request to stay awake", lambda: STAY_AWAKE in windows.log.read_bytes())
    command("announce", text="Ostatnia runda")
    state = server.state(event)
    windows.run(PROBE, "close")
    server.process.wait(PATIENCE)
    server = Opened(windows, *double_click)
    assert server.state(event) == state
    server.quit()

    step("Restore into another folder")
    elsewhere = ("--data", windows.path(windows.home / "Nowe dane 大会"))
    windows.run(program, "restore", windows.path(backup), *elsewhere)
    windows.run(program, "check", *elsewhere)
    server = Opened(windows, *double_click, *elsewhere)
    assert server.api(f"{event}/standings") == state[1]
    server.quit()

    step("Uninstall, which leaves the data")
    data = contents(windows.data)
    windows.run(*uninstall)
    wait_for("the program's folder to go", lambda: not windows.programs.exists())
    assert not any(shortcut.exists() for shortcut in windows.shortcuts)
    windows.run("reg", "query", ENTRY, code=1)
    assert windows.data / "roundcall.db" in data and contents(windows.data) == data


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="roundcall-wine-") as prefix:
        windows = Windows(Path(prefix))
        try:
            step("Make a Wine prefix")
            windows.boot()
            try_out(windows, Path(sys.argv[1]))
            step("All passed")
        except Exception:
            for log in filter(Path.exists, (windows.log, windows.data / "roundcall.log")):
                print(f"-- {log.name}\n{log.read_text(errors='replace')[-4000:]}", flush=True)
            raise
        finally:
            windows.shut_down()


if __name__ == "__main__":
    main()
