"""The real program, brokers and private networks, for the network tests and their benchmark."""
import getpass
import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))
from waiting import eventually

BUILD = Path(os.environ["PARLOR_BUILD_DIR"])
os.environ["PATH"] += ":/usr/sbin:/sbin"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def call(port):
    return socket.create_connection(("127.0.0.1", port), timeout=30)


def answers(port):
    try:
        call(port).close()
        return True
    except ConnectionRefusedError:
        return False


class World(ExitStack):
    """Ends all that was started in it."""

    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="parlor-net-")))

    def start(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, **options))
        self.callback(process.kill)
        return process


class Person:
    """A profile in a saves folder of its own, and its window while that is open."""

    def __init__(self, world, name, network=None, program=(BUILD / "bin/parlor",), **environment):
        self.world, self.name, self.process = world, name, None
        self.prefix = network.enter if network else []
        self.home = world.folder / name
        self.environment = dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy",
                                HOME=str(self.home), XDG_CACHE_HOME=str(self.home / "cache"),
                                **environment)
        self.program = [*program, "--saves", self.home / "saves", "--plugins", BUILD / "tests/tabletop"]
        assert self.run("profile", "create", name).returncode == 0

    def run(self, *arguments, script=""):
        return subprocess.run([*self.prefix, *self.program, *arguments], env=self.environment,
                              input=script, capture_output=True, text=True, check=False)

    def open(self, *arguments):
        chosen = ["--profile", self.name] if arguments else []
        self.process = self.world.start(
            [*self.prefix, *self.program, "--script", "-", *arguments, *chosen],
            env=self.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        return self.do() if arguments else self.do("wait", f"click {self.name}", "wait")

    def send(self, *lines):
        self.process.stdin.write("".join(line + "\n" for line in lines))
        self.process.stdin.flush()

    def do(self, *lines):
        """Carries out script lines, and gives the dump after them."""
        self.send(*lines, "dump")
        return json.loads(self.process.stdout.readline())

    def until(self, holds):
        return eventually(lambda: holds(seen := self.do()) and seen, self.do)

    def sees(self, connection):
        return self.until(lambda seen: seen["connection"] == connection)

    def is_told(self, words):
        return self.until(lambda seen: words in " ".join([seen["notice"], *seen["texts"]]))

    def close(self):
        self.process.stdin.close()
        assert self.process.wait(60) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()

    def record(self, game):
        return json.loads(self.run("profile", "show", self.name, "--json").stdout)["records"][game]

    def name_broker(self, address, user="", password=""):
        self.do("click Settings", "click Broker", "key Ctrl+A", f"type {address}", "key Tab",
                "key Ctrl+A", f"type {user}", "key Tab", f"type {password}", "key Return", "wait",
                "click Back", "wait")


class Broker:
    def __init__(self, world, *settings, port=None):
        self.world, self.port = world, port or free_port()
        self.address = f"127.0.0.1:{self.port}"
        self.file = world.folder / f"broker-{self.port}.conf"
        self.file.write_text("\n".join([f"user {getpass.getuser()}", f"listener {self.port} 127.0.0.1",
                                        *(settings or ["allow_anonymous true"]), ""]))
        self.start()

    def start(self):
        self.process = self.world.start(["mosquitto", "-c", self.file], stderr=subprocess.DEVNULL)
        eventually(lambda: answers(self.port), lambda: "the broker listens")

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def client(self, tool, *arguments, payload=b""):
        return subprocess.run([f"mosquitto_{tool}", "-h", "127.0.0.1", "-p", str(self.port), *arguments],
                              input=payload, capture_output=True, check=False).stdout

    def retained(self):
        lines = self.client("sub", "-t", "#", "--retained-only", "-W", "1", "-F", "%t %x").decode()
        return {topic: bytes.fromhex(data) for topic, data in map(str.split, lines.splitlines())}

    def publish(self, topic, payload):
        self.client("pub", "-t", topic, "-q", "1", "-s", payload=payload)


class Network:
    """A private network namespace. With `beside`, a veth pair joins it to that one."""

    def __init__(self, world, beside=None):
        make = [*beside.enter, "unshare", "--net"] if beside else ["unshare", "--map-root-user", "--net"]
        holder = world.start([*make, "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE,
                             stdout=subprocess.PIPE)
        if not holder.stdout.readline():
            raise PermissionError("this system gives no private network")
        self.enter = ["nsenter", f"--target={holder.pid}", "--user", "--net", "--preserve-credentials"]
        self.run("ip link set lo up")
        if beside:
            beside.run(f"ip link add wire type veth peer name wire netns {holder.pid}")
            beside.set_address("10.77.0.1")
            self.set_address("10.77.0.2")

    def run(self, command):
        subprocess.run([*self.enter, "sh", "-c", command], check=True)

    def set_address(self, address):
        self.run(f"ip address flush dev wire; ip address add {address}/24 dev wire; ip link set wire up")

    def drop(self, percent):
        """So many of the packets that come in by the wire."""
        chance = f"numgen random mod 100 < {percent}" if percent < 100 else ""
        self.run("nft 'flush ruleset; add table inet faults; "
                 "add chain inet faults in { type filter hook input priority 0; }; "
                 f"add rule inet faults in iifname wire {chance} drop'")
