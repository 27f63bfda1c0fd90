// The one way in which the launcher reaches a game, in this process or in a host.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/coach.hpp>
#include <parlor/frame.hpp>
#include <parlor/info.hpp>
#include <parlor/record.hpp>
#include <parlor/search/thinking.hpp>
#include <parlor/view.hpp>

namespace parlor::plugin {

/// Where a failure lies.
enum class Blame : std::uint8_t {
  game,
  system,  ///< It may go away while the game's file stays as it is.
  age,     ///< The game needs a later Parlor.
};

/// The game crashed, hung or broke its contract. The message is a phrase such as "it crashed".
class Failure : public std::runtime_error {
 public:
  explicit Failure(const std::string& phrase, Blame blame = Blame::game)
      : std::runtime_error(phrase), blame_(blame) {}

  Blame blame() const { return blame_; }

 private:
  Blame blame_;
};

/// A position, as the way to reach it.
struct Line {
  enum class Stage : std::uint8_t {
    playing,
    setting_up,  ///< In the game's editor, where moves are edits and any position will do.
  };

  Options options;       ///< Those left out take their presets.
  std::string position;  ///< Empty for the usual start.
  std::vector<std::string> moves;
  Stage stage = Stage::playing;

  friend bool operator==(const Line&, const Line&) = default;
};

/// What people see and hear for a move. Each is empty unless the game gives it.
struct MoveNames {
  std::string shown;
  std::string spoken;

  friend bool operator==(const MoveNames&, const MoveNames&) = default;
};

struct Ply {
  std::string move;  ///< As the game prints it.
  Seat seat = Seat::first;
  bool pass = false;  ///< The seat had no other move.
  MoveNames names;
  bool rolled = false;  ///< Chance made it, for the seat.

  friend bool operator==(const Ply&, const Ply&) = default;

  /// Its seat had a say in it.
  bool chosen() const { return !pass && !rolled; }
  const std::string& shown() const { return names.shown.empty() ? move : names.shown; }
  const std::string& spoken() const { return names.spoken.empty() ? shown() : names.spoken; }
};

struct Status {
  Seat turn = Seat::first;
  Verdict verdict = Verdict::ongoing;
  bool adjudicated = false;  ///< Drawn by repetition or move count; `legal` still lists moves.
  bool must_pass = false;    ///< The only legal move is a pass.
  std::string reason;
  std::vector<std::string> legal;
  std::string move;  ///< The line's last move, as the game prints it.
  std::string position;
  std::string notice;
  std::array<std::string, 2> scores;
  std::array<std::vector<std::string>, 2> prizes;
  std::vector<MoveNames> names;  ///< One for each of `legal`, or none at all.
  /// While a roll is due for `turn`, how likely each of `legal` is. Otherwise empty.
  std::vector<std::uint32_t> weights;
  int merit = 0;                        ///< Of a finished game for one: more is better.
  std::array<bool, 2> draws_on_time{};  ///< By seat: its time running out now would be no loss.

  friend bool operator==(const Status&, const Status&) = default;

  bool over() const { return verdict != Verdict::ongoing; }
  bool roll_due() const { return !weights.empty(); }

  /// What playing `next` here would be. Only a legal move, as the game prints it, has names.
  Ply ply_of(const std::string& next) const {
    const auto at = static_cast<std::size_t>(std::ranges::find(legal, next) - legal.begin());
    return {next, turn, must_pass, at < names.size() ? names[at] : MoveNames{}, roll_due()};
  }
};

struct Replay {
  std::vector<Ply> plies;  ///< Those of the line, then those that follow it.
  Status status;           ///< At the end of the line.
};

/// What a game's own search goes by in a position, as far as the game tells.
struct Insight {
  std::optional<std::uint64_t> key;
  std::optional<int> evaluation;  ///< For the seat to move.
};

using Report = Finding<std::string>;
using Progress = std::function<void(const Report&)>;

/// Every call is a pure function of its arguments, so a host that dies loses nothing: the next
/// call starts another. Consecutive lines that share their beginning are not replayed.
///
/// Any call may throw Failure. All answers have been checked. One thread may call at a time.
class Game {
 public:
  virtual ~Game() = default;

  virtual const Info& info() const = 0;

  /// Refuses an unknown option or value, a bad position, or a move, with the game's own reason.
  virtual Result<Status> status(const Line& line) = 0;

  /// Plays the line, then as many of the `onward` moves as the game accepts. A refusal names the
  /// move of the line that does not replay.
  virtual Result<Replay> replay(const Line& line, const std::vector<std::string>& onward) = 0;

  virtual Frame draw(const Line& line, const View& view) = 0;
  virtual Reaction react(const Line& line, const View& view, const Event& event) = 0;

  /// The answer's line begins with a legal move, unless `stop` was requested: then the call
  /// returns within about 50 ms, whatever the game does.
  virtual Report think(const Line& line, const SearchRequest& request, std::stop_token stop,
                       const Progress& progress) = 0;

  /// The game's own reason for a move from the end of the line, if it has one.
  virtual std::optional<Reason> explain(const Line& line, const Case<std::string>& asked) = 0;

  virtual std::uint64_t perft(const Line& line, int depth) = 0;
  /// Empty once the game is over.
  virtual Insight insight(const Line& /*line*/) { return {}; }

  virtual std::vector<Mesh> meshes() = 0;
  /// The bytes of an embedded file, such as an image or a sound; empty when there is none of that
  /// name.
  virtual std::string asset(const std::string& name) = 0;

  /// The game's own record formats by file suffix, the usual one first.
  virtual std::vector<Choice> record_formats() = 0;
  /// Nothing when the data is in none of the game's own formats.
  virtual Result<std::optional<std::vector<Record>>> read_records(std::string_view data) = 0;
  virtual Result<std::string> write_record(const std::string& format, const Record& record) = 0;
};

}  // namespace parlor::plugin
