#include "match/ending.hpp"

#include <array>

namespace parlor::match {
namespace {

Verdict lost_by(Seat loser) { return Outcome::win(other(loser), {}).verdict; }

}  // namespace

std::optional<Ending> Ending::by_rules(const plugin::Status& status) {
  if (!status.over()) return std::nullopt;
  return Ending{status.verdict, status.adjudicated ? Cause::adjudication : Cause::rules,
                status.reason};
}

Ending Ending::resigned_by(Seat loser) {
  return {lost_by(loser), Cause::resignation, "resignation"};
}

Ending Ending::agreed() { return {Verdict::draw, Cause::agreement, "agreement"}; }

Ending Ending::out_of_time(Seat loser) { return {lost_by(loser), Cause::time, "time"}; }

Ending Ending::drawn_on_time() { return {Verdict::draw, Cause::time, "time"}; }

Ending Ending::on_time(Seat fallen, const plugin::Status& status) {
  return status.draws_on_time[index(fallen)] ? drawn_on_time() : out_of_time(fallen);
}

std::optional<Ending> Ending::recalled(Verdict verdict, std::string_view reason) {
  const Seat loser = verdict == Verdict::first ? Seat::second : Seat::first;
  for (const Ending& ending : {resigned_by(loser), agreed(), out_of_time(loser), drawn_on_time()}) {
    if (ending.verdict == verdict && ending.reason == reason) return ending;
  }
  return std::nullopt;
}

std::string_view id_of(Verdict verdict) {
  constexpr std::array ids = {"ongoing", "first", "second", "draw"};
  return ids.at(static_cast<std::size_t>(verdict));
}

}  // namespace parlor::match
