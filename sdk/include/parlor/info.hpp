// What a game says about itself. The launcher builds its card, controls and help from this.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "parlor/geometry.hpp"
#include "parlor/key.hpp"
#include "parlor/phrase.hpp"

namespace parlor {

struct Choice {
  std::string id{};
  std::string name{};

  friend bool operator==(const Choice&, const Choice&) = default;
};

struct Option {
  enum class Kind : std::uint8_t {
    choice,  ///< The id of one of `choices`.
    toggle,  ///< "on" or "off".
    number,  ///< A whole number from `least` to `most`.
  };

  std::string id{};
  std::string name{};
  std::string preset{};  ///< The value until the player picks another.
  std::vector<Choice> choices{};
  Kind kind = Kind::choice;
  int least = 0;
  int most = 0;

  friend bool operator==(const Option&, const Option&) = default;
};

struct Level {
  std::string id{};
  std::string name{};
  float rating = 0;      ///< On the Glicko scale; 0 leaves it to the launcher.
  bool perfect = false;  ///< It never gives away a result.

  friend bool operator==(const Level&, const Level&) = default;
};

/// The six levels that the SDK plays, with their measured ratings if there are any.
inline std::vector<Level> usual_levels(const std::array<float, 6>& ratings = {}) {
  return {{"beginner", phrase("Beginner"), ratings[0]},
          {"easy", "★", ratings[1]},
          {"medium", "★★", ratings[2]},
          {"hard", "★★★", ratings[3]},
          {"expert", phrase("Expert"), ratings[4]},
          {"master", phrase("Master"), ratings[5]}};
}

/// A key that acts like a click on `target`. The launcher lists it under "Keys".
struct Binding {
  Key key = Key::none;
  std::string target{};
  std::string description{};

  friend bool operator==(const Binding&, const Binding&) = default;
};

/// A picture that the game draws from its own rules, under the preset options.
struct Diagram {
  std::string position{};  ///< Empty for the start.
  std::string moves{};     ///< Played from there, with spaces between.
  std::string pointed{};   ///< A move to point out after them.

  friend bool operator==(const Diagram&, const Diagram&) = default;
};

/// One page of "How to play".
struct Page {
  std::string title{};
  std::string text{};
  Diagram diagram{};

  friend bool operator==(const Page&, const Page&) = default;
};

/// A page of "How to play" that asks for a move. They follow the other pages.
struct Lesson {
  std::string title{};
  std::string text{};
  Diagram diagram{};
  std::string answers{};  ///< The moves that are right, with spaces between.
  std::string praise{};   ///< Shown once one of them is made.

  friend bool operator==(const Lesson&, const Lesson&) = default;
};

struct Prize {
  std::string id{};
  std::string name{};
  std::string description{};

  friend bool operator==(const Prize&, const Prize&) = default;
};

enum class Mode : std::uint8_t { two_players, computer };
enum class Starter : std::uint8_t { computer, person };

/// How the game opens until the player chooses otherwise.
struct Defaults {
  Mode mode = Mode::two_players;
  Starter starter = Starter::computer;
  std::string level = "easy";

  friend bool operator==(const Defaults&, const Defaults&) = default;
};

/// Says that the game is chess as the Universal Chess Interface knows it: positions are FEN, moves
/// are named as in UCI, and the first seat is White. A finding's `score` is in hundredths of a
/// pawn, or the plies to mate where a win or a loss is proven.
struct Uci {
  /// The option and its value that stand for UCI_Chess960. Empty if there is none.
  std::string chess960_option{};
  std::string chess960_value{};

  friend bool operator==(const Uci&, const Uci&) = default;
};

/// A game's words in one language, as a compiled gettext catalogue that copies share.
struct Translation {
  std::string language{};
  std::shared_ptr<const std::string> catalogue = std::make_shared<const std::string>();
  std::string file{};  ///< Where Parlor keeps the catalogue instead, until it is needed.

  friend bool operator==(const Translation& a, const Translation& b) {
    return a.language == b.language && a.file == b.file &&
           (a.catalogue == b.catalogue || *a.catalogue == *b.catalogue);
  }
};

/// What Parlor finds out about a game. A game leaves it alone.
struct Traits {
  bool one_player = false;
  bool rolls = false;
  bool editor = false;
  std::vector<std::string> sounds{};  ///< The names of its own.
  std::vector<Translation> translations{};

  friend bool operator==(const Traits&, const Traits&) = default;
};

struct Info {
  std::string id{};  ///< 1 to 32 of a-z, 0-9 and '-', starting with a letter. Saves go by it.
  std::string name{};
  std::string version = "1.0";
  std::string author{};
  std::string summary{};
  std::array<std::string, 2> seat_names = {phrase("First"), phrase("Second")};
  std::array<Color, 2> seat_colors = {rgb(0xe8683f), rgb(0x2f7fd6)};
  Diagram picture{};  ///< For the game's card.
  std::vector<Page> pages{};
  std::vector<Binding> bindings{};
  std::vector<Option> options{};
  std::vector<Level> levels = usual_levels();  ///< Weakest first.
  Defaults defaults{};
  std::vector<Prize> prizes{};
  std::uint32_t rules_version = 1;  ///< Raise it when saved moves would mean something else.
  std::vector<Lesson> lessons{};
  /// Features without which the game cannot be played. Chance and one player need not be listed.
  std::vector<std::string> needs{};
  std::optional<Uci> uci{};  ///< With it, other chess programs can play the game.
  Traits traits{};

  friend bool operator==(const Info&, const Info&) = default;
};

}  // namespace parlor
