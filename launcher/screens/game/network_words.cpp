#include "screens/game/network_words.hpp"

#include <parlor/abi.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "play/network/dockets.hpp"
#include "screens/game/clock_form.hpp"
#include "screens/game/commentary.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

using network::Wish;
using play::Attendance;

std::string fault_sentence(const network::LinkFault& fault) {
  using enum network::LinkFault::Kind;
  const auto place = arg<"place">(fault.place);
  const auto cause = arg<"cause">(fault.cause);
  switch (fault.kind) {
    case cannot_listen: return tr("Parlor cannot listen at {place}: {cause}.", place, cause);
    case no_answer: return tr("Nothing answers at {place}: {cause}. Still trying.", place, cause);
    case other_game:
      return tr("That code is not for the game at {place}. Check the code and the address.", place);
    case no_broker:
      return tr("The broker at {place} cannot be reached: {cause}. Still trying.", place, cause);
    case wrong_login:
      return tr("The broker at {place} did not accept the user and password in Settings.", place);
    case untrusted:
      return tr(
          "No secure connection could be made to {place}. This computer may not trust its "
          "certificate.",
          place);
    case no_library:
      return tr("Playing through a broker needs libmosquitto, which is not installed.");
    case no_tls: return tr("This build of Parlor has no TLS, which {place} needs.", place);
  }
  return {};
}

std::string obstacle_sentence(const play::Correspondence& correspondence, const std::string& who) {
  using enum play::Obstacle::Kind;
  const play::Obstacle& obstacle = *correspondence.obstacle();
  const Info* info = correspondence.info();
  const auto game =
      arg<"game">(info != nullptr ? plugin::game_name(*info) : quote(correspondence.game()));
  switch (obstacle.kind) {
    case no_leave: return tr("Network games need a guardian's leave.");
    case spent: return tr("Somebody else has already used that code. Ask for a new one.");
    case expired: return tr("This invitation has expired. A code lasts for a week.");
    case newer: return tr("Your friend has a newer Parlor. Update yours, and use the code again.");
    case missing_game:
      return tr("The game {game} is missing here. Drop its file on this window to go on.", game);
    case other_rules:
      return tr("{name} has another version of the rules of {game}. You both need the same.",
                arg<"name">(who), game);
    case failed:
      return tr("{game} stopped working: {cause}. Your game is saved.", game,
                arg<"cause">(obstacle.cause));
    case refused: break;
  }
  return obstacle.cause;
}

std::optional<Banner> fault_banner(const play::Visit& visit) {
  const play::Hookup* hookup = visit.correspondence().hookup();
  if (hookup == nullptr || !hookup->fault()) return std::nullopt;
  // A friend whose Parlor is closed is only away.
  const bool usual = hookup->fault()->kind == network::LinkFault::Kind::no_answer && visit.seated();
  if (usual || visit.attendance() == Attendance::connected) return std::nullopt;
  return Banner{Tone::warning, fault_sentence(*hookup->fault())};
}

std::string wish_sentence(const play::Visit& visit) {
  const auto name = arg<"name">(friend_at(visit));
  if (const auto& asking = visit.reckoning().asking()) {
    const bool ours = asking->by == visit.party();
    if (asking->wish == Wish::draw) {
      return ours ? tr("You have offered {name} a draw.", name) : tr("{name} offers a draw.", name);
    }
    if (asking->wish == Wish::undo) {
      return ours ? tr("You have asked {name} to let you undo your move.", name)
                  : tr("{name} asks to undo a move.", name);
    }
    return ours ? tr("You have asked {name} for a rematch.", name)
                : tr("{name} would like a rematch.", name);
  }
  const auto& refused = visit.reckoning().refused();
  if (!refused || refused->by == visit.party()) return {};
  return refused->wish == Wish::rematch ? tr("{name} would rather stop here.", name)
                                        : tr("{name} would rather play on.", name);
}

std::string waiting_sentence(const play::Visit& visit) {
  const auto name = arg<"name">(friend_at(visit));
  const network::Reckoning& state = visit.reckoning();
  if (visit.attendance() == Attendance::waiting) {
    return visit.bar_to_moving() ? tr("Waiting for your friend to join.")
                                 : tr("Waiting for your friend. You can move meanwhile.");
  }
  if (state.deal_due()) return tr("The random start waits for {name}.", name);
  if (state.chance_due()) return tr("The roll waits for {name}.", name);
  if (state.clocks() && !state.begun()) return tr("The clocks wait until {name} is here.", name);
  if (state.clocks()) return tr("{name} is away, and the clocks run on.", name);
  return visit.correspondence().peer()->docket().ways.broker
             ? tr("{name} is away, and will see your move on coming back.", name)
             : tr("{name} is away. The game goes on when you are both here.", name);
}

}  // namespace

std::string friend_at(const play::Visit& visit) {
  const network::Peer* peer = visit.correspondence().peer();
  const std::string name = peer != nullptr ? play::friends_name(peer->docket()) : "";
  return name.empty() ? tr("Your friend") : name;
}

Banner absence_banner(const play::Visit& visit) {
  const play::Correspondence& correspondence = visit.correspondence();
  if (correspondence.obstacle()) {
    return {Tone::warning, obstacle_sentence(correspondence, friend_at(visit))};
  }
  if (!correspondence.game().empty()) return {};
  if (auto fault = fault_banner(visit)) return std::move(*fault);
  if (!visit.seeks_in_vain()) return {Tone::plain, tr("Looking for your friend's game…")};
  return {Tone::warning, tr("No game with that code has been found. Check the code, and that you "
                            "are on one network or use one broker. Still looking.")};
}

Banner network_banner(const play::Visit& visit) {
  const play::Correspondence& correspondence = visit.correspondence();
  const auto name = arg<"name">(friend_at(visit));
  const match::Match& match = visit.match();
  if (visit.looking_back()) return looking_back_banner();
  if (const auto ending = match.ending()) {
    const profiles::SavedGame& saved = correspondence.ledger().game();
    return {.text = result_sentence(*correspondence.info(), *ending, saved),
            .result = fortune_at_table(*ending, saved)};
  }
  if (correspondence.peer()->fouled()) {
    return {Tone::warning,
            tr("{name} sent a move that the rules here do not allow. It was ignored.", name)};
  }
  if (visit.may_claim()) return {Tone::plain, tr("{name} has run out of time.", name)};
  if (auto fault = fault_banner(visit)) return std::move(*fault);
  if (std::string wish = wish_sentence(visit); !wish.empty()) return {Tone::plain, std::move(wish)};
  if (correspondence.peer()->met_newer() && visit.attendance() == Attendance::waiting) {
    return {Tone::warning, tr("Somebody with a newer Parlor could not join. Update yours.")};
  }
  if (visit.attendance() != Attendance::connected) return {Tone::plain, waiting_sentence(visit)};
  if (match.last_passes() > 0) {
    return {Tone::plain, pass_sentence(*correspondence.info(), match, match.played() - 1)};
  }
  return {Tone::plain, visit.bar_to_moving()
                           ? ""
                           : worded(*visit.correspondence().info(), match.status().notice)};
}

std::string rematch_words(const play::Visit& visit) {
  if (const auto fault = fault_banner(visit)) return fault->text;
  return wish_sentence(visit);
}

std::string invitation_words(const play::Visit& visit) {
  const play::Correspondence& correspondence = visit.correspondence();
  const network::Ways& ways = correspondence.peer()->docket().ways;
  if (!ways.broker) {
    return tr(
        "On this network, your friend chooses Join on Home and types the code. To play "
        "from afar, first name a broker in Settings.");
  }
  return tr("Your friend chooses Join on Home and pastes the invitation. It goes through {broker}.",
            arg<"broker">(ways.broker->host));
}

std::string terms_words(const play::Visit& visit) {
  const network::Reckoning& state = visit.reckoning();
  const match::Match& match = visit.match();
  const Seat opener = match.plies().empty() ? match.status().turn : match.plies().front().seat;
  const std::string order =
      opener == state.seat_of(visit.party()) ? tr("You go first") : tr("You go second");
  std::vector parts = {visit.attendance() == Attendance::waiting ? order : tr("Network")};
  if (state.clocks()) {
    const SeatClock& own = (*state.clocks())[place_of(visit.party())];
    parts.push_back(time_control_words({own.left, own.increment}));
  }
  for (const Option& option : visit.correspondence().info()->options) {
    const auto value = match.line().options.find(option.id);
    if (option.id == PARLOR_SEED_OPTION || value == match.line().options.end()) continue;
    if (value->second != option.preset)
      parts.push_back(option_words(*visit.correspondence().info(), option, value->second));
  }
  return join(parts, " · ");
}

SeatPlate network_plate(const play::Visit& visit, Seat seat, profiles::Profile& owner,
                        bool result_shown) {
  const network::Reckoning& state = visit.reckoning();
  const bool own = seat == state.seat_of(visit.party());
  SeatPlate plate{own ? person_name(owner.name()) : friend_at(visit)};
  std::vector<std::string> details;
  if (!own) {
    const std::array words = {tr("Invited"), tr("Here"), tr("Away")};
    details.push_back(words.at(static_cast<std::size_t>(visit.attendance())));
  }
  if (const auto ending = visit.match().ending()) {
    plate.active = result_shown && ending->won_by(seat);
    if (plate.active) details.push_back(tr("Winner"));
  } else if (visit.match().status().turn == seat && !state.deal_due()) {
    plate.active = true;
    details.push_back(state.chance_due() ? tr("Rolling") : own ? tr("Your turn") : tr("To move"));
  }
  if (own) {
    plate.who = &owner.info();
    if (const auto left = owner.time_left()) details.push_back(time_left_words(*left));
  }
  plate.detail = join(details, " · ");
  if (const auto clocks = visit.clocks()) {
    plate.clock = (*clocks)[index(seat)];
    plate.clock_runs = state.on_the_clock() && state.seat_of(*state.on_the_clock()) == seat;
  }
  return plate;
}

}  // namespace parlor::screens
