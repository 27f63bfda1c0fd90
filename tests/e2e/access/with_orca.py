"""with_orca.py [GAME...]: plays each game with real keys under real Orca, and prints what Orca says.

It needs orca and speech-dispatcher, and PARLOR_BUILD_DIR. "tour" stands for the other screens.
"""
import os
import sys
import time

from session import Session, eventually

READ_OUT = "ctrl+l ctrl+m ctrl+b ctrl+i"
KEYS = {
    "tour": "Return A n a Return Right Tab Return Tab Tab Tab space Escape Escape",
    "connect4": f"Left Return Right Return {READ_OUT} ctrl+t 9 Return 4 Return Escape ctrl+z ctrl+h",
    "connect4-3d": f"Left Up Return Right Return {READ_OUT}",
    "othello": f"Return Up Up Return Left Return {READ_OUT}",
    "checkers": f"Down Down Return Up Return ctrl+t 1 1 minus 1 5 Return {READ_OUT}",
    "draughts": f"Down Down Return Up Return ctrl+t 3 2 minus 2 8 Return {READ_OUT}",
    "chess": f"Down Down Down Return Up Return ctrl+t N f 3 Return {READ_OUT}",
    "chopsticks": f"Down Return Up Return {READ_OUT}",
}


class Orca:
    """Its speech goes to a file, through speech-dispatcher's generic module."""

    def __init__(self, session):
        self.speech = session.folder / "speech"
        self.speech.touch()
        self.read = 0
        settings = session.folder / ".config/speech-dispatcher"
        (settings / "modules").mkdir(parents=True)
        (settings / "speechd.conf").write_text(
            'AudioOutputMethod "libao"\nAddModule "file" "sd_generic" "file.conf"\nDefaultModule file\n')
        (settings / "modules/file.conf").write_text(
            f"""GenericExecuteSynth "printf '%s\\\\n' \\'$DATA\\' >> {self.speech}"\n"""
            'GenericDelimiters "¶"\nGenericMaxChunkLength 9000\nGenericLanguage "en" "en" "utf-8"\n'
            'AddVoice "en" "MALE1" "none"\nDefaultVoice "none"\n')
        (session.folder / ".libao").write_text("default_driver=null\n")
        session.start("speech-dispatcher", "--run-single", "--timeout", "0")
        time.sleep(1)
        session.start("orca")
        eventually(self.said, lambda: "Orca's greeting")

    def said(self):
        """All that is new, once it has been quiet for a while."""
        size = -1
        while size != (size := self.speech.stat().st_size):
            time.sleep(float(os.environ.get("QUIET_SECONDS", "1.5")))
        lines = self.speech.read_text(errors="replace").splitlines()
        news, self.read = lines[self.read:], len(lines)
        return " | ".join(filter(None, map(str.strip, news)))


def main():
    with Session() as session:
        session.set_assistive_technology(True)
        orca = Orca(session)
        for game in sys.argv[1:] or KEYS:
            game, _, keys = game.partition("=")
            how = ["play", game, "--mode", "computer", "--level", "beginner", "--first", "me", "--seed", "1"]
            parlor = session.open(*([] if game == "tour" else how))
            print(f"== {game}: {orca.said()}")
            for key in (keys or KEYS[game]).split():
                session.xdotool("key", key)
                print(f"{key:>10}  {orca.said()}", flush=True)
            parlor.terminate()
            parlor.wait()


if __name__ == "__main__":
    main()
