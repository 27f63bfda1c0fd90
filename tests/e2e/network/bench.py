"""PARLOR_BUILD_DIR=build python3 bench.py: what network play costs, between real windows."""
import statistics
import time
from pathlib import Path

from harness import Broker, Network, Person, World, free_port

QUIET_SECONDS = 240
COLUMNS = "123456" * 3 + "21"


def wake_ups(person):
    """Of all its threads together."""
    return sum(int(line.split()[1])
               for status in Path(f"/proc/{person.process.pid}/task").glob("*/status")
               for line in status.read_text().splitlines() if line.startswith("voluntary_ctxt"))


def time_moves(way, first, second):
    delays = []
    for ply, column in enumerate(COLUMNS):
        mover, reader = (first, second) if ply % 2 == 0 else (second, first)
        mover.do("wait")
        reader.do("wait")
        time.sleep(0.2)  # Within 40 ms of its last packet, a broker waits for an acknowledgement.
        began = time.perf_counter()
        mover.send(f"click {column}")
        while len(reader.do()["moves"]) <= ply:
            pass
        delays.append(1000 * (time.perf_counter() - began))
    print(f"A move, {way}: median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms")


def main():
    with World() as world:
        one = Network(world)
        ana, mia = Person(world, "Ana", one), Person(world, "Mia", Network(world, beside=one))
        code = ana.open("play", "connect4", "--host")["invitation"]
        mia.open()
        mia.do("click Join", f"type {code}")
        began = time.perf_counter()
        mia.do("key Return")
        mia.sees("connected")
        print(f"From the code to the game: {time.perf_counter() - began:.2f} s")
        time_moves("direct", ana, mia)

        broker = Broker(world)
        tom, eva, leo, zoe = (Person(world, name) for name in ("Tom", "Eva", "Leo", "Zoe"))
        code = tom.open("play", "connect4", "--host", "--broker", broker.address)["invitation"]
        eva.open("join", code, "--broker", broker.address)
        tom.sees("connected")
        time_moves("through a broker", tom, eva)

        ida = Person(world, "Ida", Network(world))
        ida.open("play", "connect4", "--host")
        una = Person(world, "Una", Network(world))
        una.open()
        una.name_broker("127.0.0.1:1883")
        una.do("click Connect4", "wait", "click Network…", "wait", "click Invite", "wait")
        leo.open("play", "connect4", "--host", "--broker", f"127.0.0.1:{free_port()}")
        zoe.open("join", "2222-2222-22222", "--address", f"127.0.0.1:{free_port()}")
        waiting = {"for a move, direct": ana, "for a move, through a broker": tom, "for a guest": ida,
                   "for a broker that is down": leo, "for a host that is away": zoe,
                   "for a guest, both ways, with the broker down": una}
        time.sleep(15)
        before = {what: wake_ups(person) for what, person in waiting.items()}
        time.sleep(QUIET_SECONDS)
        for what, person in waiting.items():
            print(f"Waiting {what}: {wake_ups(person) - before[what]} wake-ups in {QUIET_SECONDS} s")


if __name__ == "__main__":
    main()
