#include "screens/shell/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/message.hpp"
#include "platform/clock.hpp"

namespace parlor::screens {
namespace {

using Cause = match::Ending::Cause;

/// One result in its three forms.
struct ResultForms {
  std::string bare;
  std::string explained;  ///< The reason describes the position.
  std::string caused;     ///< The reason names what ended the game.
};

std::string reason_text(const match::Ending& ending) {
  switch (ending.cause) {
    case Cause::resignation: return tr("resignation");
    case Cause::agreement: return tr("agreement");
    case Cause::time: return tr("time");
    default: return ending.reason;
  }
}

ResultForms result_forms(const Info& info, const match::Ending& ending,
                         std::optional<Seat> computer) {
  const auto reason = arg<"reason">(reason_text(ending));
  if (ending.verdict == Verdict::draw) {
    return {tr("Draw."), tr("Draw: {reason}.", reason), tr("Draw by {reason}.", reason)};
  }
  if (computer && ending.won_by(*computer)) {
    return {tr("The computer wins."), tr("The computer wins: {reason}.", reason),
            tr("The computer wins by {reason}.", reason)};
  }
  if (computer) {
    return {tr("You win."), tr("You win: {reason}.", reason), tr("You win by {reason}.", reason)};
  }
  const auto side = arg<"side">(info.seat_names[ending.won_by(Seat::first) ? 0 : 1]);
  return {tr("{side} wins.", side), tr("{side} wins: {reason}.", side, reason),
          tr("{side} wins by {reason}.", side, reason)};
}

}  // namespace

std::string result_sentence(const Info& info, const match::Ending& ending,
                            std::optional<Seat> computer) {
  const ResultForms forms = result_forms(info, ending, computer);
  if (ending.reason.empty()) return forms.bare;
  return ending.cause == Cause::rules ? forms.explained : forms.caused;
}

std::string opponent_name(Mode mode) {
  return mode == Mode::computer ? tr("Computer") : tr("Friend");
}

std::string mode_name(Mode mode) {
  return mode == Mode::computer ? tr("Computer") : tr("Two players");
}

std::string fortune_name(profiles::Fortune fortune) {
  if (fortune == profiles::Fortune::tie) return tr("Tied");
  return fortune == profiles::Fortune::win ? tr("Won") : tr("Lost");
}

std::string date_text(profiles::Time time) {
  const std::array months = {tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr("May"), tr("Jun"),
                             tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"), tr("Nov"), tr("Dec")};
  const std::chrono::year_month_day date(
      std::chrono::floor<std::chrono::days>(time + platform::now().zone));
  return tr("{day} {month} {year}", arg<"day">(unsigned{date.day()}),
            arg<"month">(months.at(unsigned{date.month()} - 1)), arg<"year">(int{date.year()}));
}

std::string whole_text(double number) { return fmt::format("{:.0f}", number); }

std::string level_name(const Info& info, const std::string& id) {
  const auto level = std::ranges::find(info.levels, id, &Level::id);
  return level == info.levels.end() ? id : level->name;
}

std::string value_name(const Option& option, const std::string& value) {
  const auto choice = std::ranges::find(option.choices, value, &Choice::id);
  return choice == option.choices.end() ? value : choice->name;
}

}  // namespace parlor::screens
