// What a review has found out about one game, and the figures that follow from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "match/coach.hpp"

namespace parlor::match {

/// One position of the game.
struct GameMoment {
  enum class Next : std::uint8_t { choice, no_choice, roll };

  Assessment standing;  ///< Its line is only the best move.
  Next next = Next::choice;

  friend bool operator==(const GameMoment&, const GameMoment&) = default;
};

struct Mistake : Critique {
  /// A person could have seen it: the game has a word for it, or a short look ahead shows it.
  bool visible = false;

  friend bool operator==(const Mistake&, const Mistake&) = default;
};

class Review {
 public:
  explicit Review(std::vector<std::string> moves)
      : moves_(std::move(moves)), moments_(moves_.size() + 1), grades_(moves_.size()) {}

  void add(std::size_t played, GameMoment moment);
  void add(std::size_t ply, Mistake mistake);

  /// How many positions are judged. They are the last ones.
  std::size_t judged() const { return judged_; }
  /// The position after that many plies.
  const std::optional<GameMoment>& moment(std::size_t played) const { return moments_[played]; }
  /// By the index of their ply.
  const std::map<std::size_t, Mistake>& mistakes() const { return mistakes_; }
  const std::vector<Grade>& grades() const { return grades_; }
  std::size_t mistakes_of(Seat seat) const;

  /// Up to three mistakes of that seat, or of either. Those that could have been seen come first,
  /// and of them the last of the loser's, then the costliest.
  std::vector<std::size_t> turning_points(std::optional<Seat> seat, Verdict verdict) const;

  /// From 0 to 100, over the moves at which the seat had a choice. Nothing if it made no move.
  std::optional<int> accuracy(Seat seat) const;
  /// What the roll at that index did to the chance of the seat for which it was made.
  std::optional<float> luck_at(std::size_t ply) const;
  /// The sum of that over the seat's rolls. Nothing if it had none.
  std::optional<float> luck(Seat seat) const;

  /// For a save, once it is whole. The reasons are left out: they are words.
  std::string to_text() const;
  /// Nothing unless the text is that of a whole review of these moves.
  static std::optional<Review> read(std::string_view text, std::vector<std::string> moves);

  friend bool operator==(const Review&, const Review&) = default;

 private:
  bool is_judged(std::size_t ply) const { return moments_[ply] && moments_[ply + 1]; }
  float cost_at(std::size_t ply) const;
  bool read_row(std::size_t played, std::string_view row);

  std::vector<std::string> moves_;
  std::vector<std::optional<GameMoment>> moments_;
  std::size_t judged_ = 0;
  std::map<std::size_t, Mistake> mistakes_;
  std::vector<Grade> grades_;
};

/// "?" or "??", and empty for a sound move.
std::string_view mark_of(Grade grade);

}  // namespace parlor::match
