#include "match/review.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <parlor/text.hpp>

#include "base/number.hpp"

namespace parlor::match {
namespace {

// A review's text has a row for each position: `NEXT TAB STANDING`, and where the move from it is
// a mistake, `TAB GRADE TAB VISIBLE TAB PLAYED TAB BEST`.
constexpr std::size_t moment_fields = 2;
constexpr std::size_t mistake_fields = 6;

template <class Enum>
std::string digit_of(Enum value) {
  return std::to_string(static_cast<int>(value));
}

template <class Enum>
std::optional<Enum> read_digit(std::string_view text, Enum least, Enum most) {
  const auto value = base::number_between(text, static_cast<int>(least), static_cast<int>(most));
  return value ? std::optional(static_cast<Enum>(*value)) : std::nullopt;
}

}  // namespace

void Review::add(std::size_t played, GameMoment moment) {
  if (!moments_[played]) ++judged_;
  moments_[played] = std::move(moment);
}

void Review::add(std::size_t ply, Mistake mistake) {
  grades_[ply] = mistake.grade;
  mistakes_[ply] = std::move(mistake);
}

std::size_t Review::mistakes_of(Seat seat) const {
  return std::ranges::count_if(mistakes_, [&](auto& one) { return one.second.best.turn == seat; });
}

/// The marks decide what counts as a mistake, so the figures agree with them.
float Review::cost_at(std::size_t ply) const {
  if (const auto found = mistakes_.find(ply); found != mistakes_.end()) {
    const Mistake& mistake = found->second;
    return std::max(cost_of(mistake.best, mistake.played),
                    mistake.grade == Grade::blunder ? blunder_cost : mistake_cost);
  }
  const Assessment& before = moments_[ply]->standing;
  const Assessment played = value_of(before.turn, moves_[ply], moments_[ply + 1]->standing);
  return std::min(cost_of(before, played), mistake_cost);
}

std::vector<std::size_t> Review::turning_points(std::optional<Seat> seat, Verdict verdict) const {
  constexpr std::size_t most = 3;
  std::vector<std::size_t> plies;
  std::optional<std::size_t> deciding;
  for (const auto& [ply, mistake] : mistakes_) {
    const Seat mover = mistake.best.turn;
    if (seat && mover != seat) continue;
    plies.push_back(ply);
    if (mistake.visible && !Outcome{verdict}.won_by(mover)) deciding = ply;
  }
  std::ranges::sort(plies, std::greater{}, [&](std::size_t ply) {
    return std::tuple(mistakes_.at(ply).visible, ply == deciding, cost_at(ply), ply);
  });
  plies.resize(std::min(plies.size(), most));
  return plies;
}

/// A move scores 100 at no cost, about 50 as the least of mistakes and 25 as the least of blunders.
/// In a lost game every move is as good as the next, so those count for little.
std::optional<int> Review::accuracy(Seat seat) const {
  constexpr double decay = 4.6;
  constexpr float lost = 0.05F;
  constexpr double weight_when_lost = 0.1;
  bool moved = false;
  double sum = 0;
  double weights = 0;
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    if (!is_judged(ply) || moments_[ply]->standing.turn != seat) continue;
    moved = moved || moments_[ply]->next != GameMoment::Next::roll;
    if (moments_[ply]->next != GameMoment::Next::choice) continue;
    const bool at_stake = moments_[ply]->standing.chance > lost || mistakes_.contains(ply);
    const double weight = at_stake ? 1 : weight_when_lost;
    sum += weight * std::exp(-decay * cost_at(ply));
    weights += weight;
  }
  if (!moved) return std::nullopt;
  return weights > 0 ? static_cast<int>(std::lround(100 * sum / weights)) : 100;
}

std::optional<float> Review::luck_at(std::size_t ply) const {
  if (!is_judged(ply) || moments_[ply]->next != GameMoment::Next::roll) return std::nullopt;
  const Assessment& before = moments_[ply]->standing;
  return moments_[ply + 1]->standing.chance_for(before.turn) - before.chance;
}

std::optional<float> Review::luck(Seat seat) const {
  std::optional<float> sum;
  for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
    const auto gain = luck_at(ply);
    if (gain && moments_[ply]->standing.turn == seat) sum = sum.value_or(0) + *gain;
  }
  return sum;
}

std::string Review::to_text() const {
  std::string text;
  for (std::size_t played = 0; played < moments_.size(); ++played) {
    const GameMoment& moment = moments_[played].value();
    std::vector fields = {digit_of(moment.next), match::to_text(moment.standing)};
    if (const auto found = mistakes_.find(played); found != mistakes_.end()) {
      const Mistake& mistake = found->second;
      fields.insert(fields.end(), {digit_of(mistake.grade), digit_of(mistake.visible),
                                   match::to_text(mistake.played), match::to_text(mistake.best)});
    }
    text += join(fields, "\t") + '\n';
  }
  return text;
}

bool Review::read_row(std::size_t played, std::string_view row) {
  const std::vector<std::string> fields = words(row, "\t");
  if (fields.size() != moment_fields && fields.size() != mistake_fields) return false;
  const auto next = read_digit(fields[0], GameMoment::Next::choice, GameMoment::Next::roll);
  const auto standing = read_assessment(fields[1]);
  if (!next || !standing) return false;
  add(played, GameMoment{*standing, *next});
  if (fields.size() == moment_fields) return true;

  const auto grade = read_digit(fields[2], Grade::mistake, Grade::blunder);
  const auto visible = read_digit(fields[3], false, true);
  const auto made = read_assessment(fields[4]);
  const auto best = read_assessment(fields[5]);
  if (!grade || !visible || !made || !best || best->line.empty()) return false;
  if (played == moves_.size() || made->move() != moves_[played]) return false;
  add(played, Mistake{{*grade, *made, *best}, *visible});
  return true;
}

std::optional<Review> Review::read(std::string_view text, std::vector<std::string> moves) {
  const std::vector<std::string> rows = words(text, "\n");
  if (rows.size() != moves.size() + 1) return std::nullopt;
  Review review(std::move(moves));
  for (std::size_t played = 0; played < rows.size(); ++played) {
    if (!review.read_row(played, rows[played])) return std::nullopt;
  }
  return review;
}

std::string_view mark_of(Grade grade) {
  if (grade == Grade::sound) return {};
  return grade == Grade::blunder ? "??" : "?";
}

}  // namespace parlor::match
