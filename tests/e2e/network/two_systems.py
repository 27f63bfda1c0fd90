"""PARLOR_BUILD_DIR=LINUX python3 two_systems.py WINDOWS: each hosts the other, under Wine."""
import sys

from harness import Broker, Person, World, free_port


def play(host, guest, hosting, joining):
    code = host.open("play", "chopsticks", "--host", *hosting)["invitation"]
    guest.open("join", code, *joining)
    for mover, reader in (host, guest), (guest, host):
        mover.sees("connected")
        before = mover.do("wait")["moves"]
        after = mover.do("key R", "wait")["moves"]
        assert len(after) == len(before) + 1
        assert reader.until(lambda seen: seen["moves"] == after)["players"] == [host.name, guest.name]
    guest.do("click Resign", "click Resign")
    host.until(lambda seen: seen["result"] == "first")
    host.close()
    guest.close()


def main():
    with World() as world:
        ana = Person(world, "Ana")
        zoe = Person(world, "Zoë李", program=("wine", f"{sys.argv[1]}/bin/parlor.exe"))
        broker = ("--broker", Broker(world).address)
        for host, guest in (ana, zoe), (zoe, ana):
            address = f"127.0.0.1:{free_port()}"
            play(host, guest, ("--listen", address), ("--address", address))
            play(host, guest, broker, broker)


if __name__ == "__main__":
    main()
