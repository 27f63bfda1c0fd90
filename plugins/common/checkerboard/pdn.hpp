// Portable Draughts Notation.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <parlor/records/reader.hpp>

#include "checkerboard/kinship.hpp"

namespace checkerboard {

/// The length of "11-15", "2x11x18", "f6-e5" or "11 - 15" at the front of the text, or 0.
std::size_t path_length(std::string_view text);

const parlor::records::Dialect& pdn_dialect(Kin game);

/// Adds the option for the Brazilian rules where the record has no other, and its `GameType` says
/// so. Unless it says otherwise, a `sample` of its position or moves says so by squares with
/// letters.
parlor::Options with_implied_rules(Kin game, parlor::Options options, std::string_view game_type,
                                   std::string_view sample);

/// Deals with the tags that only PDN has, once a record has been read.
parlor::Record settled_pdn(Kin game, parlor::Record record);

std::string write_pdn(Kin game, parlor::Record record, parlor::Seat opener);

/// Replays under the rules that a record implies, and says where it belongs to the other game.
template <parlor::Rules G, Kin Game>
class PdnReplayer : public parlor::records::RulesReplayer<G, path_length> {
  using Plain = parlor::records::RulesReplayer<G, path_length>;

 public:
  using Plain::Plain;

  void note_tag(std::string_view name, std::string_view value) {
    if (parlor::lower(name) == "gametype") game_type_ = value;
    if (parlor::lower(name) == "result") result_ = parlor::trim(value);
  }

  parlor::Result<std::string> begin(const parlor::Options& options, std::string_view position) {
    options_ = options;
    position_ = position;
    return Plain::begin(with_implied_rules(Game, options, game_type_, position), position);
  }

  parlor::Result<std::size_t> take(std::string_view text) {
    const std::size_t plies = this->moves().size();
    const auto move = [&] { return text.substr(0, path_length(text)); };
    // From the usual start, only the first move may tell the rules.
    if (Game == Kin::draughts && plies == 0 && position_.empty() && !move().empty()) {
      const auto begun = Plain::begin(with_implied_rules(Game, options_, game_type_, move()), {});
      if (!begun) return begun.refusal();
    }
    auto used = Plain::take(text);
    if (used) return used;
    // A game that is scored out of ten ends in a result such as 4-6, which looks like a move.
    if (plies > 0 && parlor::trim(text) == result_) return move().size();
    if (!game_type_.empty()) return used;
    return parlor::Refusal{used.reason() + hint_for_move(Game, position_, plies, move())};
  }

 private:
  std::string game_type_;
  std::string result_;
  parlor::Options options_;
  std::string position_;
};

/// The members are those of parlor::HasRecords. `About` gives the game's options.
template <parlor::Rules G, Kin Game, parlor::Info About()>
struct Pdn {
  static std::vector<parlor::Choice> formats() { return {{"pdn", "PDN"}}; }

  static bool read(std::string_view data, const parlor::RecordSink& sink) {
    const auto text = parlor::records::decode_text(data);
    if (!text) return false;
    parlor::records::read_games(
        *text, PdnReplayer<G, Game>(About().options), pdn_dialect(Game),
        [&](parlor::Record record) { sink(settled_pdn(Game, std::move(record))); });
    return true;
  }

  static std::string write(std::string_view /*format*/, const parlor::Record& record) {
    const auto start = G::parse(record.position, record.options);
    return write_pdn(Game, record, start ? start->turn() : parlor::Seat::first);
  }
};

}  // namespace checkerboard
