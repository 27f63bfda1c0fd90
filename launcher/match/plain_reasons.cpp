#include "match/plain_reasons.hpp"

#include <algorithm>
#include <cmath>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "match/coach.hpp"
#include "plugin/moves.hpp"
#include "plugin/words.hpp"

namespace parlor::match {
namespace {

/// A move's line, as the game plays it.
class Aftermath {
 public:
  Aftermath(plugin::Game& game, plugin::Line line, const Assessment& value) : value_(value) {
    stages_.push_back(plugin::known_status(game, line));
    for (const std::string& move : value.line) {
      line.moves.push_back(move);
      stages_.push_back(plugin::known_status(game, line));
    }
  }

  Proof proof() const { return value_.proof; }
  long percent() const { return std::lround(100 * value_.chance); }
  std::size_t plies() const { return value_.line.size(); }
  bool ends_at_once() const { return plies() == 1 && stages_.back().over(); }

  /// How many moves the winner needs, if the line shows them all and nobody moves twice running.
  std::optional<int> winning_moves() const {
    if (!stages_.back().over() || std::cmp_not_equal(plies(), value_.distance)) return std::nullopt;
    for (std::size_t at = 1; at < plies(); ++at) {
      if (stages_[at].turn == stages_[at - 1].turn) return std::nullopt;
    }
    const bool winner_ends = (plies() % 2 == 1) == (proof() == Proof::win);
    return winner_ends ? moves_to_end(value_.distance) : std::nullopt;
  }

  /// The mover's and the opponent's after that many plies, if they begin with numbers.
  std::optional<std::array<int, 2>> scores(std::size_t played) const {
    const auto read = [&](Seat seat) {
      const auto parts = words(stages_[played].scores[index(seat)]);
      return parts.empty() ? std::nullopt : number(parts.front());
    };
    const auto own = read(value_.turn);
    const auto theirs = read(other(value_.turn));
    return own && theirs ? std::optional(std::array{*own, *theirs}) : std::nullopt;
  }

  /// Whether the scores only rise, as points do, or only fall, as pieces do. One that swings to and
  /// fro says little about who is winning.
  bool keeps_steady_scores() const {
    bool rises = false;
    bool falls = false;
    for (std::size_t at = 1; at <= plies(); ++at) {
      const auto before = scores(at - 1);
      const auto now = scores(at);
      if (!before || !now) return false;
      rises = rises || (*now)[0] > (*before)[0] || (*now)[1] > (*before)[1];
      falls = falls || (*now)[0] < (*before)[0] || (*now)[1] < (*before)[1];
    }
    return !(rises && falls);
  }

  /// What the mover has gained on the opponent by then. The scores must be steady.
  std::int64_t gain(std::size_t played) const {
    const auto lead = [&](std::size_t at) {
      return std::int64_t{(*scores(at))[0]} - (*scores(at))[1];
    };
    return lead(played) - lead(0);
  }

 private:
  const Assessment& value_;
  std::vector<plugin::Status> stages_;  ///< Before the move, and after each ply.
};

struct Sides {
  Argument<"side"> side;
  Argument<"other"> other;
};

Sides sides_of(const Info& info, Seat mover) {
  return {arg<"side">(plugin::seat_name(info, mover)),
          arg<"other">(plugin::seat_name(info, other(mover)))};
}

Reason plain(std::string_view kind, std::string sentence) {
  return {std::string(kind), std::move(sentence)};
}

std::string loss_sentence(const Sides& sides, const Aftermath& played, const Aftermath& better) {
  const auto& [side, other] = sides;
  const auto moves = played.winning_moves();
  if (played.ends_at_once()) return tr("It loses the game on the spot.");
  if (moves == 1) return tr("It lets {other} win at once.", other);
  if (better.proof() == Proof::win) {
    return tr("{side} could have forced a win, and now {other} can.", side, other);
  }
  if (moves) {
    return tr_count("It lets {other} force a win in {count} move.",
                    "It lets {other} force a win in {count} moves.", *moves, other);
  }
  if (better.proof() != Proof::draw) return tr("It lets {other} force a win.", other);
  return tr("{side} could have held a draw, and now {other} can force a win.", side, other);
}

/// Empty if nothing is proven that tells the two apart.
std::string proof_against(const Sides& sides, const Aftermath& played, const Aftermath& better) {
  const auto& [side, other] = sides;
  if (played.proof() == Proof::loss) return loss_sentence(sides, played, better);
  const bool drawn = played.proof() == Proof::draw;
  if (better.proof() != Proof::win) return drawn ? tr("It lets {other} hold a draw.", other) : "";
  const auto moves = better.winning_moves();
  if (moves == 1) return tr("{side} could have won at once.", side);
  if (drawn)
    return tr("{side} could have forced a win, and now {other} can hold a draw.", side, other);
  if (!moves) return tr("{side} could have forced a win.", side);
  return tr_count("{side} could have forced a win in {count} move.",
                  "{side} could have forced a win in {count} moves.", *moves, side);
}

std::string proof_against_solving(const Aftermath& played, const Aftermath& better) {
  if (played.ends_at_once() && played.proof() == Proof::loss) return tr("It leaves you stuck.");
  if (played.proof() == Proof::loss) return tr("After it there is no way to solve the game.");
  return better.proof() == Proof::win ? tr("The better move leads to a sure solution.") : "";
}

/// The scores are compared where both sides have moved equally often, and must have differed
/// a ply earlier too, so that the line does not end in the middle of an exchange.
std::string score_against(const Sides& sides, const Aftermath& played, const Aftermath& better) {
  const std::size_t plies = std::min(played.plies(), better.plies()) / 2 * 2;
  if (plies == 0 || !played.keeps_steady_scores() || !better.keeps_steady_scores()) return "";
  if (played.gain(plies) >= better.gain(plies)) return "";
  if (plies > 2 && played.gain(plies - 1) >= better.gain(plies - 1)) return "";
  const auto [own, theirs] = *played.scores(plies);
  const auto [own_better, theirs_better] = *better.scores(plies);
  return tr(
      "In the play that follows {side} has {own} to {theirs}, where the better move leads to "
      "{own_better} to {theirs_better}.",
      sides.side, arg<"own">(own), arg<"theirs">(theirs), arg<"own_better">(own_better),
      arg<"theirs_better">(theirs_better));
}

std::string proof_in_favour(const Sides& sides, const Aftermath& advised) {
  const auto& [side, other] = sides;
  const auto moves = advised.winning_moves();
  if (advised.proof() == Proof::draw) return tr("With best play it is a draw.");
  if (advised.proof() == Proof::loss) return tr("With best play {other} still wins.", other);
  if (moves == 1) return tr("It wins at once.");
  if (!moves) return tr("With it {side} can force a win.", side);
  return tr_count("With it {side} can force a win in {count} move.",
                  "With it {side} can force a win in {count} moves.", *moves, side);
}

std::string score_in_favour(const Sides& sides, const Aftermath& advised) {
  const std::size_t plies = advised.plies() / 2 * 2;
  if (plies == 0 || !advised.keeps_steady_scores()) return "";
  if (advised.gain(plies) <= 0 || advised.gain(plies - 1) <= 0) return "";
  const auto [own, theirs] = *advised.scores(plies);
  return tr("In the play that follows {side} has {own} to {theirs}.", sides.side, arg<"own">(own),
            arg<"theirs">(theirs));
}

Reason reason_to_solve(const Aftermath& advised) {
  if (advised.proof() == Proof::none)
    return plain(plain_reason::chances, tr("It looks the most promising."));
  if (advised.proof() != Proof::win) {
    return plain(plain_reason::proof, tr("The game can no longer be solved."));
  }
  return plain(plain_reason::proof,
               advised.ends_at_once() ? tr("It solves the game.") : tr("It leads to a solution."));
}

}  // namespace

Reason reason_against(plugin::Game& game, const plugin::Line& line, const Assessment& played,
                      const Assessment& better) {
  const Sides sides = sides_of(game.info(), played.turn);
  const Aftermath bad(game, line, played);
  const Aftermath good(game, line, better);
  const bool alone = game.info().traits.one_player;
  std::string proof = alone ? proof_against_solving(bad, good) : proof_against(sides, bad, good);
  if (!proof.empty()) return plain(plain_reason::proof, std::move(proof));
  std::string score = alone ? "" : score_against(sides, bad, good);
  if (!score.empty()) return plain(plain_reason::score, std::move(score));
  const auto from = arg<"from">(good.percent());
  const auto to = arg<"to">(bad.percent());
  return plain(
      plain_reason::chances,
      alone ? tr("Your chances fall from about {from}% to {to}%.", from, to)
            : tr("The chances for {side} fall from about {from}% to {to}%.", sides.side, from, to));
}

Reason reason_in_favour(plugin::Game& game, const plugin::Line& line, const Assessment& advised) {
  const Sides sides = sides_of(game.info(), advised.turn);
  const Aftermath good(game, line, advised);
  if (game.info().traits.one_player) return reason_to_solve(good);
  if (good.proof() != Proof::none) return plain(plain_reason::proof, proof_in_favour(sides, good));
  std::string score = score_in_favour(sides, good);
  if (!score.empty()) return plain(plain_reason::score, std::move(score));
  return plain(plain_reason::chances, tr("It puts the chances for {side} at about {percent}%.",
                                         sides.side, arg<"percent">(good.percent())));
}

}  // namespace parlor::match
