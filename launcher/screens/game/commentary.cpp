#include "screens/game/commentary.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "match/coach.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

constexpr float least_progress_shown = 0.05F;

std::string hint_sentence(const play::Hinted& hint, const Info& info, bool by_turns,
                          plugin::MoveNamer name) {
  const auto move = arg<"move">(name(info, hint.ply));
  const auto moves =
      info.traits.rolls || !by_turns ? std::nullopt : match::moves_to_end(hint.distance);
  switch (info.traits.one_player ? Proof::none : hint.proof) {
    case Proof::win:
      if (!moves) return tr("Hint: {move} wins.", move);
      return tr_count("Hint: {move} wins in {count}.", "Hint: {move} wins in {count}.", *moves,
                      move);
    case Proof::loss:
      if (!moves) return tr("Hint: {move} is best, but it loses.", move);
      return tr_count("Hint: {move} is best, but it loses in {count}.",
                      "Hint: {move} is best, but it loses in {count}.", *moves, move);
    case Proof::draw: return tr("Hint: {move} draws.", move);
    default: return tr("Hint: try {move}.", move);
  }
}

std::string reasoned_hint(const play::Hinted& hint, const play::Session& session,
                          plugin::MoveNamer name) {
  const Info& info = session.info();
  const play::Sitting* sitting = session.sitting();
  const bool by_turns = sitting != nullptr && match::takes_turns(sitting->match().plies());
  const bool told_already = hint.why.kind == match::plain_reason::proof && !info.traits.one_player;
  const std::string sentence = hint_sentence(hint, info, by_turns, name);
  return told_already ? sentence : join({sentence, hint.why.sentence});
}

Banner remark_banner(play::Remark remark, const Info& info) {
  switch (remark) {
    case play::Remark::nothing_to_undo: return {Tone::plain, tr("Nothing to undo.")};
    case play::Remark::nothing_to_redo: return {Tone::plain, tr("Nothing to redo.")};
    case play::Remark::applies_from_next_game:
      return {Tone::plain, tr("That applies from the next game.")};
    case play::Remark::reloaded:
      return {Tone::good, tr("{game} has been reloaded.", arg<"game">(plugin::game_name(info)))};
    default:
      return {Tone::warning,
              tr("The game's file is gone or no longer loads: see Plugins. This copy plays on.")};
  }
}

std::string trouble_sentence(const play::Session& session) {
  using Kind = play::Trouble::Kind;
  const play::Trouble& trouble = *session.trouble();
  const auto game = arg<"game">(plugin::game_name(session.info()));
  const auto cause = arg<"cause">(trouble.cause);
  switch (trouble.kind) {
    case Kind::failed:
      return session.is_trial()
                 ? tr("{game} stopped working: {cause}. Nothing is lost.", game, cause)
                 : tr("{game} stopped working: {cause}. Your game is saved.", game, cause);
    case Kind::other_rules:
      return tr(
          "The saved game no longer replays in {game}, and has been kept as it is. It was "
          "played under another version of the rules.",
          game);
    case Kind::stale:
      return tr("The saved game no longer replays in {game}, and has been kept as it is. {cause}",
                game, cause);
    case Kind::password:
      return tr("{name} must type a password before this game can go on.",
                arg<"name">(session.choices().partner.name));
    default: return trouble.cause;
  }
}

std::string offer_sentence(const profiles::SavedGame& game, Seat from) {
  if (against_own_computer(game)) return tr("The computer is thinking about a draw…");
  if (game.mode == Mode::computer) {
    return tr("{name} is thinking about a draw…", arg<"name">(seated_name(game, other(from))));
  }
  return tr("{name} offers a draw.", arg<"name">(player_name(game, from)));
}

}  // namespace

std::string pass_sentence(const Info& info, const match::Match& match, std::size_t pass) {
  const auto side = arg<"side">(plugin::seat_name(info, match.plies()[pass].seat));
  return pass + 1 == match.played() ? tr("{side} has no move, and passes.", side)
                                    : tr("{side} had no move, and passed.", side);
}

Banner looking_back_banner() {
  return {Tone::plain, tr("You are looking back. Click the board to return.")};
}

void Commentary::hear(const play::Happening& happening) {
  if (const auto* refused = std::get_if<play::Refused>(&happening)) {
    said_ = {Tone::warning, refused->reason};
  } else if (const auto* unstarted = std::get_if<play::NotStarted>(&happening)) {
    said_ = {Tone::warning, unstarted->reason};
  } else if (const auto* hint = std::get_if<play::Hinted>(&happening)) {
    said_ = {.text = reasoned_hint(*hint, session_, plugin::move_name),
             .spoken = reasoned_hint(*hint, session_, plugin::spoken_name)};
  } else if (const auto* declined = std::get_if<play::Declined>(&happening)) {
    const auto name = arg<"name">(seated_name(session_.saved(), declined->seat));
    said_ = {Tone::plain, against_own_computer(session_.saved())
                              ? tr("The computer would rather play on.")
                              : tr("{name} would rather play on.", name)};
  } else if (const auto* remark = std::get_if<play::Remark>(&happening)) {
    said_ = remark_banner(*remark, session_.info());
  } else {
    said_ = {};
  }
}

Banner Commentary::banner() const {
  if (session_.trouble() != nullptr) return {Tone::warning, trouble_sentence(session_)};
  return minding_pace(news(), session_.desk(), plugin::game_name(session_.info()));
}

Banner Commentary::news() const {
  const play::Sitting* sitting = session_.sitting();
  if (sitting != nullptr && sitting->paused() && !sitting->looking_back()) {
    return {Tone::plain, tr("Paused. The clocks have stopped.")};
  }
  if (sitting == nullptr) return said_;
  if (const auto breakdown = sitting->breakdown(); breakdown && said_.tone != Tone::warning) {
    return {Tone::warning,
            session_.is_trial() ? *breakdown : join({*breakdown, tr("Your game is saved.")})};
  }
  if (!said_.text.empty()) return said_;
  const match::Match& match = sitting->match();
  const profiles::SavedGame& saved = session_.saved();
  if (sitting->looking_back()) return looking_back_banner();
  if (const auto offer = sitting->referee().offer())
    return {Tone::plain, offer_sentence(saved, *offer)};
  const bool persons_turn = sitting->referee().person_to_move();
  if (persons_turn && sitting->thinking()) return {Tone::plain, tr("Looking for a good move…")};
  if (const auto ending = match.ending()) {
    return {.text = result_sentence(session_.info(), *ending, saved),
            .result = fortune_at_table(*ending, saved)};
  }
  if (const auto pass = sitting->recent_pass()) {
    return {Tone::plain, pass_sentence(session_.info(), match, *pass)};
  }
  return {Tone::plain, persons_turn ? worded(session_.info(), match.status().notice) : ""};
}

/// Of the seat to move.
std::string Commentary::activity(Seat seat) const {
  const auto& report = session_.sitting()->thinking();
  if (session_.sitting()->referee().roll_due()) return tr("Rolling");
  if (session_.saved().alone()) return {};
  if (seat == play::computer_seat(session_.saved())) {
    if (!report) return {};
    return report->progress > least_progress_shown
               ? tr("Thinking, depth {depth}", arg<"depth">(report->depth))
               : tr("Thinking");
  }
  return session_.saved().mode == Mode::computer ? tr("Your turn") : tr("To move");
}

SeatPlate Commentary::plate(Seat seat, profiles::Profile& owner, bool result_shown) const {
  const play::Sitting& sitting = *session_.sitting();
  const profiles::SavedGame& saved = session_.saved();
  profiles::Profile* profile = seat == saved.seat ? &owner : session_.ledger().partner().get();
  SeatPlate plate{profile != nullptr ? person_name(profile->name()) : seated_name(saved, seat)};
  std::vector<std::string> details;
  if (seat != saved.seat && against_own_computer(saved)) {
    details.push_back(level_name(session_.info(), saved.level.id));
  }
  if (const auto ending = sitting.match().ending()) {
    plate.active = result_shown && ending->won_by(seat);
    if (plate.active) details.push_back(saved.alone() ? tr("Solved") : tr("Winner"));
  } else if (sitting.match().status().turn == seat) {
    plate.active = true;
    details.push_back(activity(seat));
    const auto& report = sitting.thinking();
    if (report && report->progress > least_progress_shown) plate.progress = report->progress;
  }
  if (profile != nullptr) {
    plate.who = &profile->info();
    if (const auto left = profile->time_left()) details.push_back(time_left_words(*left));
  }
  std::erase(details, "");
  plate.detail = join(details, " · ");
  if (const auto& timing = sitting.timing()) {
    plate.clock = timing->clock().left()[index(seat)];
    plate.clock_runs = timing->clock().running() == seat;
  }
  return plate;
}

}  // namespace parlor::screens
