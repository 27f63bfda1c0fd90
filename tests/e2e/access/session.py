"""A desktop session of the test's own: X server, window manager, session bus and AT-SPI's bus."""
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))
from waiting import eventually

BUILD = Path(os.environ["PARLOR_BUILD_DIR"])
HERE = Path(__file__).resolve().parent


class Session(ExitStack):
    """It takes over this process's environment, so that nothing of the real desktop is reached."""

    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="parlor-a11y-")))
        kept = {name: os.environ[name] for name in ("PATH", "ASAN_OPTIONS") if name in os.environ}
        os.environ.clear()
        os.environ.update(kept, HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder),
                          LANG="C.UTF-8", GSETTINGS_BACKEND="memory", SDL_AUDIODRIVER="dummy",
                          SDL_VIDEODRIVER="x11", DBUS_SYSTEM_BUS_ADDRESS="disabled:")
        os.environ["DISPLAY"] = ":" + self.first_line(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
        self.first_line("openbox", "--config-file", HERE.parent / "openbox.xml", "--sm-disable",
                        "--startup", "echo ready")
        (self.folder / "bus.conf").write_text(
            f"<busconfig><type>session</type><listen>unix:path={self.folder}/bus</listen>"
            '<policy context="default"><allow own="*"/><allow send_destination="*"/>'
            '<allow receive_sender="*"/></policy></busconfig>')
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.first_line(
            "dbus-daemon", "--print-address", f"--config-file={self.folder}/bus.conf")
        launcher = next(Path(folder, "at-spi-bus-launcher") for folder in ("/usr/libexec", "/usr/lib")
                        if Path(folder, "at-spi-bus-launcher").exists())
        self.start(launcher, "--launch-immediately")
        eventually(lambda: self.set_assistive_technology(False), lambda: "AT-SPI's bus")

    def start(self, *command, **options):
        options.setdefault("stdout", subprocess.DEVNULL)
        options.setdefault("stderr", subprocess.DEVNULL)
        process = self.enter_context(subprocess.Popen(command, start_new_session=True, **options))

        def end():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        self.callback(end)
        return process

    def first_line(self, *command):
        return self.start(*command, stdout=subprocess.PIPE, text=True).stdout.readline().strip()

    def set_assistive_technology(self, on):
        return subprocess.run(
            ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
             "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled",
             f"variant:boolean:{str(on).lower()}"], capture_output=True, check=False).returncode == 0

    def open(self, *arguments):
        parlor = self.start(BUILD / "bin/parlor", "--saves", self.folder / "saves", *arguments,
                            stderr=subprocess.PIPE, text=True)
        eventually(lambda: "Parlor" in self.xdotool("getactivewindow", "getwindowname"),
                   lambda: "the window")
        return parlor

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=False).stdout
