// What a game's moves look like, as far as the moves that it lists can tell.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::play {

/// Every move that the game has been seen to offer.
class Vocabulary {
 public:
  /// Starts with the opening moves.
  explicit Vocabulary(plugin::Game& game);

  void learn(const std::vector<std::string>& moves);

  /// The move that the text begins with, as the game prints it, or nothing. Numbers may run
  /// together only while all are of one length: otherwise "15" could be one move or two.
  std::string_view leading(std::string_view text) const;

  /// How much of the text is a known move, or has letters, digits and signs where one has. The
  /// first text that is neither makes it play a few random games, to learn the later moves too.
  std::size_t move_length(std::string_view text);

  /// Whether a word that is not known may be a move all the same, perhaps mistyped.
  bool could_be_move(std::string_view word) const;

  /// Whether two moves could differ in nothing but letter case.
  bool case_matters() const { return case_matters_; }
  /// Whether some move has no digit.
  bool has_plain_words() const { return has_plain_words_; }
  std::size_t longest() const { return longest_; }

 private:
  void explore();
  std::size_t known_length(std::string_view text) const;

  plugin::Game& game_;
  std::set<std::string, std::less<>> printed_;
  std::map<std::string, std::string, std::less<>> by_lower_case_;
  std::set<std::string, std::less<>> forms_;
  std::set<std::size_t> numbered_lengths_;  ///< Of the moves that have a digit.
  std::size_t shortest_ = std::string::npos;
  std::size_t longest_ = 0;
  bool has_plain_words_ = false;
  bool case_matters_ = false;
  bool explored_ = false;
};

}  // namespace parlor::play
