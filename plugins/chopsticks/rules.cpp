// The rules of Chopsticks and its notation.
#include "chopsticks/rules.hpp"

#include <algorithm>

#include <parlor/text.hpp>

namespace chopsticks {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::Refusal;
using parlor::Result;

RuleSet rules_from(const parlor::Options& options) {
  const auto chosen = [&](std::string_view option, std::string_view value) {
    const auto found = options.find(option);
    return found != options.end() && found->second == value;
  };
  return {chosen("overflow", "cutoff") ? Overflow::cutoff : Overflow::rollover,
          chosen("splits", "any") ? Splits::any : Splits::bump};
}

bool can_bump(Hands hands) {
  return (hands.left == 0) != (hands.right == 0) && hands.total() % 2 == 0;
}

Hands evened(Hands hands) { return {hands.total() / 2, hands.total() / 2}; }

/// Whether the counts are the same, on the same hands or swapped.
bool same_counts(Hands a, Hands b) { return a == b || a == Hands{b.right, b.left}; }

/// Whether `text` is `pattern` with a digit for each '#'.
bool fits_pattern(std::string_view text, std::string_view pattern) {
  return std::ranges::equal(text, pattern, [](char got, char wanted) {
    return wanted == '#' ? got >= '0' && got <= '9' : got == wanted;
  });
}

bool holds_too_many(Hands hands) { return std::max(hands.left, hands.right) >= full_hand; }

}  // namespace

Game::Game(RuleSet rules, Hands mover, Hands opponent, Seat turn) : rules_(rules), turn_(turn) {
  hands_[index(turn)] = mover;
  hands_[index(other(turn))] = opponent;
}

Game Game::start(const parlor::Options& options) { return {rules_from(options), {}, {}}; }

Game::Moves Game::moves() const {
  Moves legal;
  const Hands own = mover();
  for (const Side from : sides) {
    for (const Side to : sides) {
      if (own[from] > 0 && opponent()[to] > 0) legal.add(Move::tap(from, to));
    }
  }
  if (rules_.splits == Splits::bump) {
    if (can_bump(own)) legal.add(Move::share(evened(own)));
    return legal;
  }
  for (int left = 0; left <= own.total(); ++left) {
    const Hands shared{left, own.total() - left};
    if (!holds_too_many(shared) && !same_counts(shared, own)) legal.add(Move::share(shared));
  }
  return legal;
}

bool Game::allows(const Move& move) const { return std::ranges::count(moves(), move) > 0; }

void Game::play(const Move& move) {
  if (move.kind == Move::Kind::share) {
    hands_[index(turn_)] = move.shared;
  } else {
    const int sum = mover()[move.from] + opponent()[move.to];
    const bool cut_off = rules_.overflow == Overflow::cutoff && sum > full_hand;
    hands_[index(other(turn_))][move.to] = cut_off ? 0 : sum % full_hand;
  }
  turn_ = other(turn_);
}

parlor::Outcome Game::outcome() const {
  for (const Seat seat : seats) {
    if (hands(seat).total() == 0)
      return parlor::Outcome::win(other(seat), phrase("both hands are out"));
  }
  return {};
}

// A key is a number in base five: turn, mover's left, mover's right, opponent's left and right.
std::uint64_t Game::key() const {
  std::uint64_t key = index(turn_);
  for (const int count : {mover().left, mover().right, opponent().left, opponent().right}) {
    key = key * full_hand + count;
  }
  return key;
}

Game Game::from_key(RuleSet rules, std::uint64_t key) {
  std::array<int, 4> counts{};
  for (std::size_t at = counts.size(); at-- > 0; key /= full_hand) {
    counts[at] = static_cast<int>(key % full_hand);
  }
  return {rules, {counts[0], counts[1]}, {counts[2], counts[3]}, static_cast<Seat>(key)};
}

int Game::evaluate() const {
  if (outcome().over()) return outcome().won_by(turn_) ? 100 : -100;
  return mover().total() - opponent().total();
}

std::string Game::position() const {
  const auto counts = [](Hands hands) {
    return std::to_string(hands.left) + ',' + std::to_string(hands.right);
  };
  return counts(mover()) + '/' + counts(opponent()) + (turn_ == Seat::second ? " second" : "");
}

Result<Game> Game::parse(std::string_view text, const parlor::Options& options) {
  const std::string packed = parlor::join(parlor::words(parlor::lower(text)), "");
  const bool second = fits_pattern(packed, "#,#/#,#second");
  if (!second && !fits_pattern(packed, "#,#/#,#") && !fits_pattern(packed, "#,#/#,#first")) {
    return Refusal{
        // TRANSLATORS: The examples are typed so in every language.
        phrase("{text} is not a position. Write the mover's left and right, then the opponent's, "
               "as in 1,2/1,1 or 1,2/1,1 second.",
               arg<"text">(parlor::quote(text)))};
  }
  const Hands own{packed[0] - '0', packed[2] - '0'};
  const Hands theirs{packed[4] - '0', packed[6] - '0'};
  if (holds_too_many(own) || holds_too_many(theirs))
    return Refusal{phrase("A hand holds 0 to 4 fingers.")};
  if (own.total() + theirs.total() == 0) return Refusal{phrase("All four hands cannot be out.")};
  return Game(rules_from(options), own, theirs, second ? Seat::second : Seat::first);
}

std::string Game::name(const Move& move) const {
  const auto letter = [](Side side) { return side == Side::left ? 'L' : 'R'; };
  if (move.kind == Move::Kind::tap) return {letter(move.from), letter(move.to)};
  if (rules_.splits == Splits::bump) return "bump";
  return "split" + std::to_string(move.shared.left) + std::to_string(move.shared.right);
}

Result<Move> Game::read(std::string_view text) const {
  const std::string word = parlor::lower(text);
  if (word == "bump") return checked_bump();
  if (fits_pattern(word, "split##")) return checked_split({word[5] - '0', word[6] - '0'});
  if (word.size() == 2 && word.find_first_not_of("lr") == std::string::npos) {
    const auto side = [](char letter) { return letter == 'l' ? Side::left : Side::right; };
    return checked_tap(side(word[0]), side(word[1]));
  }
  const auto typed = arg<"text">(parlor::quote(text));
  if (rules_.splits == Splits::bump)
    // TRANSLATORS: The moves are typed so in every language, "bump" and "split13" too.
    return Refusal{phrase("{text} is not a move. Moves are LL, LR, RL, RR and bump.", typed)};
  return Refusal{
      phrase("{text} is not a move. Moves are LL, LR, RL, RR and splits such as split13.", typed)};
}

Result<Move> Game::checked_tap(Side from, Side to) const {
  if (mover()[from] == 0) {
    return Refusal{from == Side::left ? phrase("Your left hand is out and cannot tap.")
                                      : phrase("Your right hand is out and cannot tap.")};
  }
  if (opponent()[to] == 0) {
    return Refusal{to == Side::left ? phrase("Their left hand is out and cannot be tapped.")
                                    : phrase("Their right hand is out and cannot be tapped.")};
  }
  return Move::tap(from, to);
}

Result<Move> Game::checked_bump() const {
  if (can_bump(mover())) return Move::share(evened(mover()));
  if (mover().left > 0 && mover().right > 0) {
    return Refusal{phrase("You can bump only when one of your hands is out.")};
  }
  return Refusal{phrase("A bump shares evenly, so it needs two or four fingers.")};
}

Result<Move> Game::checked_split(Hands shared) const {
  if (allows(Move::share(shared))) return Move::share(shared);
  if (rules_.splits == Splits::bump)
    return Refusal{phrase("In this game you can bump, but not split.")};
  if (holds_too_many(shared)) return Refusal{phrase("A hand holds four fingers at most.")};
  if (shared.total() != mover().total()) {
    return Refusal{
        phrase("A split must keep your total of {total}.", arg<"total">(mover().total()))};
  }
  return Refusal{phrase("A split must share your fingers in a new way, not just swap them.")};
}

}  // namespace chopsticks
