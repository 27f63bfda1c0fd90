"""The real program, as a screen reader meets it over AT-SPI."""
import unittest
from pathlib import Path

from session import BUILD, Session, eventually


class Reader:
    """Knows the window only by its accessible tree and its events."""

    def __init__(self):
        # It connects as it is imported, so the session must be there first.
        import pyatspi
        from gi.repository import GLib
        self.spi, self.loop, self.error = pyatspi, GLib.MainContext.default(), GLib.Error
        self.heard = []
        pyatspi.Registry.registerEventListener(lambda event: self.heard.append(event.any_data),
                                               "object:announcement")

    def nodes(self):
        while self.loop.iteration(False):
            pass

        def below(node):
            for child in filter(lambda child: child is not None, node):
                yield child
                yield from below(child)

        return list(below(self.spi.Registry.getDesktop(0)))

    def look(self, holds):
        try:
            return [node for node in self.nodes() if holds(node)]
        except (self.error, IndexError):  # The tree changed under the walk.
            return []

    def tree(self):
        return [(node.getRoleName(), node.name) for node in self.nodes()]

    def find(self, role, name):
        """By the beginning of its name."""
        return eventually(
            lambda: self.look(lambda node: node.getRoleName() == role and node.name.startswith(name)),
            lambda: f"{role} {name} in {self.tree()}")[0]

    def press(self, role, name):
        assert self.find(role, name).queryAction().doAction(0)

    def has(self, node, state):
        return node.getState().contains(getattr(self.spi, "STATE_" + state))

    def await_focus(self, role, name):
        node = self.find(role, name)
        eventually(lambda: self.look(lambda it: self.has(it, "FOCUSED")) == [node],
                   lambda: f"the focus on {name}")

    def hear(self, words):
        """Gives the announcement that begins so, and forgets it and all before it."""
        def found():
            while self.loop.iteration(False):
                pass
            return [at for at, said in enumerate(self.heard) if said.startswith(words)]

        at = eventually(found, lambda: f"{words} among {self.heard}")[0]
        said, self.heard[:] = self.heard[at], self.heard[at + 1:]
        return said


class AccessTest(unittest.TestCase):
    def setUp(self):
        self.session = Session()
        self.addCleanup(self.session.close)

    def listen_to(self, *arguments):
        self.session.set_assistive_technology(True)
        reader = Reader()
        return reader, self.session.open(*arguments)

    def close(self, parlor):
        parlor.terminate()
        self.assertEqual((parlor.communicate(timeout=60)[1], parlor.returncode), ("", 0))

    def test_a_profile_a_whole_game_of_connect4_and_its_review_through_the_tree_alone(self):
        reader, parlor = self.listen_to()
        reader.await_focus("push button", "Create profile")
        reader.press("push button", "Create profile")
        reader.find("dialog", "Create profile")
        reader.find("password text", "Password")
        name = reader.find("entry", "Name")
        name.queryEditableText().setTextContents("Zoë")
        eventually(lambda: reader.nodes() and name.queryText().getText(0, -1) == "Zoë", reader.tree)
        reader.press("push button", "Create")
        self.assertEqual(reader.find("push button", "Profile").description, "Zoë")
        reader.press("push button", "Connect4")
        reader.press("radio button", "Two players")
        self.assertTrue(reader.has(reader.find("radio button", "Two players"), "CHECKED"))
        self.assertFalse(reader.has(reader.find("push button", "Undo"), "SENSITIVE"))
        reader.find("table cell", "Column 7")
        board = reader.find("table", "Connect4").queryTable()
        self.assertEqual((board.nRows, board.nColumns), (1, 7))
        for ply, column in enumerate([4, 5, 4, 5, 4, 5, 4]):
            board.getAccessibleAt(0, column - 1).queryAction().doAction(0)
            reader.hear(f"{'Red' if ply % 2 else 'Yellow'}, column {column}")
        reader.hear("Yellow wins: four in a row.")
        reader.press("push button", "Review")
        reader.find("panel", "Review")
        reader.find("list item", "Red, column 5, a blunder")
        graph = reader.find("slider", "Graph").queryValue()
        self.assertEqual(graph.maximumValue, 7)
        graph.currentValue = 2
        reader.hear("After Red, column 5")
        self.close(parlor)

    def test_real_keys_walk_the_board_type_moves_and_read_it_out(self):
        reader, parlor = self.listen_to("play", "chess", "--mode", "two-players")
        reader.find("table cell", "e2, white pawn").queryComponent().grabFocus()
        reader.await_focus("table cell", "e2")
        self.session.xdotool("key", "Return", "Up", "Up")
        reader.await_focus("table cell", "e4")
        self.session.xdotool("key", "Return")
        reader.hear("White, pawn")
        self.session.xdotool("key", "ctrl+t")
        reader.await_focus("entry", "Type a move")
        for _ in range(2):
            self.session.xdotool("type", "Ke7\r")
            self.assertIn("e7", reader.hear(""))
        self.session.xdotool("type", "Nf6\r")
        reader.hear("Black, knight")
        self.session.xdotool("key", "ctrl+l", "ctrl+m", "ctrl+b")
        self.assertIn("f6", reader.hear("Black, knight"))
        reader.hear("White has 30 moves")
        position = reader.hear("")
        self.assertEqual(len(position.split("; ")), 32)
        self.assertIn("f6, black knight", position)
        self.close(parlor)

    def test_a_reader_may_keep_a_key_for_itself(self):
        reader, parlor = self.listen_to("play", "connect4", "--mode", "two-players")
        reader.await_focus("table cell", "Column 4")
        seen = []

        def keep_the_key_1(event):
            seen.append((event.event_string, event.hw_code))
            return event.event_string == "1"

        reader.spi.Registry.registerKeystrokeListener(keep_the_key_1, mask=reader.spi.allModifiers(),
                                                      kind=(reader.spi.KEY_PRESSED_EVENT,))
        eventually(lambda: self.session.xdotool("key", "Shift_L") or reader.nodes() and seen, str)
        self.session.start("xdotool", "key", "1", "2")
        from gi.repository import GLib
        late = []
        deadline = GLib.timeout_add_seconds(60, late.append, True)
        while not late and not any(said.startswith("Yellow") for said in reader.heard):
            reader.loop.iteration(True)
        GLib.source_remove(deadline)
        self.assertEqual(reader.hear("Yellow"), "Yellow, column 2")
        self.assertEqual(seen[-2:], [("1", 10), ("2", 11)])
        self.close(parlor)

    def test_the_bridge_is_loaded_only_once_assistive_technology_is_on(self):
        parlor = self.session.open("play", "othello", "--language", "de")
        maps = Path(f"/proc/{parlor.pid}/maps")
        eventually(lambda: "libdbus" in maps.read_text(), lambda: "the question to the bus")
        self.session.xdotool("key", "Tab", "sleep", "1")
        self.assertNotIn("libatk", maps.read_text())
        self.session.set_assistive_technology(True)
        reader = Reader()
        self.assertEqual(reader.find("table", "Othello").queryTable().nRows, 8)
        reader.find("push button", "Einstellungen")
        self.assertIn("libatk", maps.read_text())
        self.close(parlor)


if __name__ == "__main__":
    unittest.main()
