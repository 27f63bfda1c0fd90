"""Network games between real windows. CTest runs each test by itself."""
import os
import signal
import subprocess
import time
import unittest

from harness import Broker, Network, Person, World, call, eventually, free_port

WON = {"wins": 1, "losses": 0, "ties": 0}
LOST = {"wins": 0, "losses": 1, "ties": 0}


def play(first, second, columns, played=0):
    for ply, column in enumerate(columns, played):
        mover, reader = (first, second) if ply % 2 == 0 else (second, first)
        mover.do(f"await {ply}", f"click {column}")
        seen = reader.do(f"await {ply + 1}")
        assert seen["moves"][ply:] == [column], seen


def all_that_comes(connection):
    """Until the other end closes."""
    received = b""
    try:
        while more := connection.recv(65536):
            received += more
    except ConnectionResetError:
        pass
    return received


class NetworkTest(unittest.TestCase):
    def setUp(self):
        self.world = World()
        self.addCleanup(self.world.close)
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"

    def people(self, *names, **options):
        return [Person(self.world, name, **options) for name in names]

    def two_networks(self):
        try:
            one = Network(self.world)
        except PermissionError as error:
            print(f"SKIPPED: {error}")
            self.skipTest(error)
        return one, Network(self.world, beside=one)

    def meet(self, game, *options):
        ana, mia = self.people("Ana", "Mia")
        self.code = ana.open("play", game, "--host", "--listen", self.address, *options)["invitation"]
        mia.open("join", self.code.lower(), "--address", self.address)
        ana.sees("connected")
        mia.sees("connected")
        return ana, mia

    def test_no_network_socket_is_opened_until_someone_hosts_or_joins(self):
        ana, = self.people("Ana", ASAN_OPTIONS="detect_leaks=0")
        trace = self.world.folder / "trace"
        ana.prefix = ["strace", "--follow-forks", "--seccomp-bpf", "-e", "socket,openat", "-o", trace]

        def traced(script, *arguments):
            self.assertEqual(ana.run("--script", "-", *arguments, script=script).returncode, 0)
            return trace.read_text()

        self.assertIn("AF_INET", traced("wait\n", "play", "connect4", "--host", "--profile", "Ana",
                                        "--listen", self.address))
        # Not even with an invitation that is open, and a broker in Settings.
        calls = traced("\nwait\n".join([
            "click Ana", "click Join", "click Cancel", "click Settings", "click Broker",
            f"type {self.address}", "click Save", "click Back", "click Race", "click Network…",
            "click Cancel", "click Exit", "click History", "click Back", "click Log out", "click Ana", ""]))
        for word in "AF_INET", "NETLINK_ROUTE", "AF_PACKET", "mosquitto":
            self.assertEqual([line for line in calls.splitlines() if word in line], [])

    def test_a_whole_table_with_undo_a_draw_a_rematch_and_a_resignation(self):
        ana, mia = self.meet("connect4", "--first", "opponent")
        seen = ana.do("click 1", "key Ctrl+H")
        self.assertEqual((seen["players"], seen["mode"], seen["moves"]), (["Mia", "Ana"], "network", []))
        self.assertNotIn("Hint", seen["controls"])
        self.assertEqual((seen["notice"], seen["pointed"]), ("There are no hints in a network game.", ""))
        play(mia, ana, "123")
        mia.do("click Undo")
        ana.is_told("Mia asks to undo a move.")
        self.assertEqual(ana.do("click Accept")["moves"], ["1", "2"])
        mia.until(lambda seen: len(seen["moves"]) == 2)
        for answer, outcome in ("Decline", "Ana would rather play on."), ("Accept", "Draw by agreement."):
            play(mia, ana, "45", len(mia.do()["moves"]))
            mia.do("click Offer draw")
            ana.is_told("Mia offers a draw.")
            ana.do(f"click {answer}")
            mia.is_told(outcome)

        for person in ana, mia:
            person.do("wait", "click Rematch")
        for person in ana, mia:
            person.until(lambda seen: seen["players"] == ["Ana", "Mia"])
        play(ana, mia, "44")
        self.assertEqual(ana.do("click Previous move", "wait")["shown_ply"], 1)
        mia.do("click Resign", "click Resign")
        seen = ana.until(lambda seen: seen["result"] == "first")
        self.assertEqual((seen["reason"], seen["shown_ply"]), ("resignation", 2))
        self.assertEqual(mia.do("wait", "click Review")["screen"], "review")
        for person, record in (ana, WON), (mia, LOST):
            person.close()
            self.assertEqual(person.record("connect4")["network"], dict(record, ties=1))

    def test_either_side_may_be_killed_or_sleep(self):
        ana, mia = self.meet("connect4")
        play(ana, mia, "12")
        mia.kill()
        ana.sees("away")
        ana.do("click 1")
        mia.open("join", self.code)
        play(ana, mia, "2", 3)
        ana.kill()
        mia.sees("away")
        self.assertEqual(ana.open("play", "connect4", "--host")["invitation"], self.code)
        play(ana, mia, "12", 4)
        mia.process.send_signal(signal.SIGSTOP)
        ana.do("click 1")
        ana.sees("away")
        mia.process.send_signal(signal.SIGCONT)
        self.assertEqual(mia.do("await 7")["result"], "first")
        ana.sees("connected")
        ana.close()
        mia.close()
        self.assertEqual((ana.record("connect4")["network"], mia.record("connect4")["network"]), (WON, LOST))

    def test_a_roll_waits_for_the_friend_and_a_fallen_flag_can_be_claimed(self):
        ana, mia = self.meet("race", "--clock", "5+3")
        rolled = ana.do("await 1")["moves"]
        self.assertEqual(mia.do("await 1")["moves"], rolled)
        mia.close()
        ana.sees("away")
        self.assertEqual(ana.do("click go")["moves"], rolled)
        mia.open("join", self.code)
        ana.sees("connected")
        ana.do("click go")
        mia.do("await 3", "click go")
        ana.do("await 5")
        mia.close()
        self.assertEqual(ana.do("click go")["clocks"][0] // 10_000, 30)
        ana.is_told("The roll waits for Mia.")
        self.assertNotIn("Claim the game", ana.do("elapse 304000")["controls"])
        seen = ana.do("elapse 10000", "click Claim the game", "wait")
        self.assertEqual((seen["result"], seen["reason"], seen["clocks"][1]), ("first", "time", 0))
        mia.open("join", self.code)
        mia.until(lambda seen: (seen["result"], seen["reason"]) == ("first", "time"))

    def test_strangers_neither_change_the_game_nor_keep_the_guest_out(self):
        ana, mia, tom = self.people("Ana", "Mia", "Tom")
        code = ana.open("play", "connect4", "--host", "--listen", self.address)["invitation"]
        other_code = tom.open("play", "connect4", "--host", "--listen", self.address)["invitation"]
        tom.is_told(f"cannot listen at {self.address}")
        tom.do("click Cancel invitation")
        tom.close()
        tom.open("join", other_code, "--address", self.address)
        tom.is_told("That code is not for the game at")
        tom.close()

        silent = [self.world.enter_context(call(self.port)) for _ in range(100)]
        mia.open("join", code, "--address", self.address)
        ana.sees("connected")
        play(ana, mia, "12")
        overheard = all_that_comes(silent[-1])
        self.assertNotIn(b"Ana", overheard)
        self.assertGreater(len(overheard), 500)
        for junk in (b"GET / HTTP/1.0\r\n\r\n", b"\xff" * 4, b"\0" * 400,
                     b"\0\0\2\x28" + os.urandom(552), overheard):
            with call(self.port) as connection:
                connection.sendall(junk)
                all_that_comes(connection)
        tom.open("join", code, "--address", self.address)
        tom.is_told("already used that code")
        self.assertEqual(ana.do()["connection"], "connected")
        play(ana, mia, "34", 2)
        for person in ana, mia, tom:
            person.close()

    def test_wrong_calls_are_refused_before_a_window_opens(self):
        ana, = self.people("Ana")
        for arguments, words in [
            (["join", "2222-2222-22223"], "slip"), (["join", "22"], "13 letters"),
            (["join", "2222-2222-22222", "--address", "a:b"], "--address"),
            (["play", "connect4", "--listen", self.address], "need --host"),
            (["play", "connect4", "--host", "--mode", "computer"], "--host is for"),
            (["play", "count", "--host"], "game for one"),
        ]:
            ran = ana.run(*arguments)
            self.assertEqual(ran.returncode, 2, arguments)
            self.assertIn(words, ran.stderr)

    def test_through_a_broker_the_two_need_never_be_there_together(self):
        broker = Broker(self.world, "allow_anonymous true", "persistence true",
                        f"persistence_location {self.world.folder}/")
        ana, mia, tom = self.people("Annabel", "Miranda", "Tom")
        code = ana.open("play", "chess", "--host", "--broker", broker.address)["invitation"]
        ana.send("click e2", "click e4")
        ana.close()
        mia.open("join", f"{code}@{broker.address}", "--broker", broker.address)
        mia.send("await 1", "click e7", "click e5")
        mia.close()
        broker.stop()
        broker.start()
        tom.open("join", code, "--broker", broker.address)
        tom.is_told("already used that code")

        kept = broker.retained()
        self.assertEqual(len(kept), 2)
        for word in "Annabel", "Miranda", "e2e4", "chess", code:
            self.assertNotIn(word.encode(), b"".join(topic.encode() + data for topic, data in kept.items()))
        self.assertIn("Invitation " + code, ana.open()["texts"])
        seen = ana.do("click Chess", "await 2")
        self.assertEqual((seen["moves"], seen["connection"]), (["e2e4", "e7e5"], "away"))
        ana.send("click Resign", "click Resign")
        ana.close()
        for person, way_in in (mia, "click Chess with Annabel"), (ana, "click Chess with Miranda"):
            person.open()
            person.do(way_in)
            person.until(lambda seen: seen["result"] == "second")
            person.do("click Exit")
            person.until(lambda seen: not any("Chess with" in label for label in seen["controls"]))
            person.close()
        self.assertEqual(mia.record("chess")["network"], WON)
        self.assertEqual(broker.retained(), {})

    def test_a_broker_may_restart_empty_or_carry_junk(self):
        broker = Broker(self.world)
        ana, mia = self.people("Ana", "Mia")
        code = ana.open("play", "connect4", "--host", "--broker", broker.address)["invitation"]
        mia.open("join", code, "--broker", broker.address)
        ana.sees("connected")
        play(ana, mia, "1")
        old = broker.retained()
        play(ana, mia, "2", 1)
        for topic, payload in old.items():
            for junk in payload, payload[:-1], os.urandom(2 << 20):
                broker.publish(topic, junk)
        play(ana, mia, "34", 2)

        broker.stop()
        ana.is_told(f"The broker at {broker.address} cannot be reached")
        ana.do("click 5")
        broker.start()
        play(ana, mia, "6", 5)
        ana.sees("connected")
        mia.kill()
        ana.sees("away")
        ana.close()

    def test_a_broker_with_a_password_and_tls(self):
        folder = self.world.folder
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test",
                        "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", folder / "key",
                        "-out", folder / "certificate"], check=True, capture_output=True)
        subprocess.run(["mosquitto_passwd", "-c", "-b", folder / "users", "family", "sesame"], check=True)
        secure = [f"certfile {folder}/certificate", f"keyfile {folder}/key", f"password_file {folder}/users"]
        broker, twin = Broker(self.world, *secure), Broker(self.world, *secure)
        address = f"mqtts://{broker.address}"
        ana, mia = self.people("Ana", "Mia", SSL_CERT_FILE=str(folder / "certificate"))
        tom, = self.people("Tom")
        for person, password in (ana, "sesame"), (mia, "barley"):
            person.open()
            person.name_broker(address, "family", password)
            person.close()

        code = ana.open("play", "connect4", "--host", "--broker", address)["invitation"]
        tom.open("join", code, "--broker", address)
        tom.is_told("may not trust its certificate")
        mia.open("join", code, "--broker", address)
        mia.is_told("did not accept the user and password")
        mia.name_broker(address, "family", "sesame")
        ana.sees("connected")
        play(ana, mia, "12")
        # The password that would be right there was entered for another broker.
        mia.close()
        mia.open("join", code, "--broker", f"mqtts://{twin.address}")
        mia.is_told("did not accept the user and password")
        for person in ana, mia, tom:
            person.close()

    def test_the_code_alone_finds_a_game_on_the_local_network(self):
        one, another = self.two_networks()
        ana, tom = self.people("Ana", "Tom", network=one)
        mia, = self.people("Mia", network=another)
        tom.open("play", "race", "--host")
        ana.open("play", "connect4")
        code = ana.do("click Network…", "click Invite", "wait")["invitation"]
        self.assertEqual(ana.do("click Copy invitation")["connection"], "waiting")
        mia.open()
        mia.do("click Join", "type 2222-2222-22222", "key Return")
        mia.is_told("No game with that code")
        mia.do("click Exit", "click Join", f"type {code}", "key Return")
        ana.sees("connected")
        play(ana, mia, "12")
        one.set_address("10.77.0.3")
        ana.do("click 3")
        mia.until(lambda seen: len(seen["moves"]) == 3)
        self.assertEqual(tom.do()["connection"], "waiting")
        for person in ana, mia, tom:
            person.close()

    def test_a_fifth_of_the_packets_lost_and_a_cut_of_half_a_minute(self):
        one, another = self.two_networks()
        ana, = self.people("Ana", network=one)
        mia, = self.people("Mia", network=another)
        one.drop(20)
        another.drop(20)
        mia.open("join", ana.open("play", "connect4", "--host")["invitation"])
        for ply, column in enumerate("1212121"):
            mover, reader = (ana, mia) if ply % 2 == 0 else (mia, ana)
            if ply == 3:
                one.drop(100)
                another.drop(100)
            mover.do(f"click {column}")
            if ply == 3:
                time.sleep(30)
                self.assertEqual([(len(seen["moves"]), seen["connection"]) for seen in (ana.do(), mia.do())],
                                 [(3, "away"), (4, "away")])
                one.drop(20)
                another.drop(20)
            eventually(lambda: len(reader.do("wait")["moves"]) > ply, reader.do, seconds=150)
        ana.close()
        mia.close()
        self.assertEqual((ana.record("connect4")["network"], mia.record("connect4")["network"]), (WON, LOST))


if __name__ == "__main__":
    unittest.main()
