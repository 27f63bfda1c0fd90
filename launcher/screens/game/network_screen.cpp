#include "screens/game/network_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "plugin/words.hpp"
#include "screens/game/network_words.hpp"

namespace parlor::screens {

NetworkScreen::NetworkScreen(const Needs& needs, const play::Approach& approach)
    : needs_(needs),
      visit_(needs.exchange.open(approach)),
      panel_(visit_, needs.table.room.profile,
             {.copy_invitation = [this] { copy_invitation(); },
              .withdraw = [this] { withdraw(); },
              .undo = [this] { undo(); },
              .resign = [this] { resign(); },
              .review = [this] { review(); }}) {
  correspondence().desk().between_steps([this] { update(); });
}

void NetworkScreen::update() {
  visit_.update(spectacle_.motion());
  const std::size_t deeds =
      visit_.seated() ? correspondence().peer()->docket().journal.chain.size() : 0;
  if (std::exchange(said_after_, deeds) != deeds) said_ = {};
  for (const play::Happening& happening : visit_.take_news()) {
    const auto* refused = std::get_if<play::Refused>(&happening);
    said_ = refused != nullptr ? Banner{Tone::warning, refused->reason} : Banner{};
    std::optional<Spectacle::Sight> sight;
    if (visit_.seated()) sight.emplace(visit_.match(), visit_.shown_line(), visit_.looking_back());
    spectacle_.follow(happening, sight);
  }
  if (!visit_.seated() || !visit_.match().over() || !visit_.up_to_date()) return;
  spectacle_.show_result(*visit_.match().ending(), correspondence().ledger().game());
}

Banner NetworkScreen::banner() const {
  if (!visit_.seated()) return absence_banner(visit_);
  const bool says = !said_.text.empty() && !visit_.match().over();
  return minding_pace(says ? said_ : network_banner(visit_), correspondence().desk(),
                      plugin::game_name(*correspondence().info()));
}

void NetworkScreen::react(const Reaction& reaction) {
  if (!visit_.seated()) return;
  const bool tried = !reaction.move.empty() || !reaction.refusal.empty() || reaction.selection;
  if (visit_.looking_back()) {
    // What was meant for an earlier position is never played in the present one.
    if (tried || spectacle_.board().clicked()) visit_.look_at(visit_.match().played());
  } else if (const auto bar = visit_.bar_to_moving()) {
    if (tried) said_ = {Tone::plain, bar->reason};
  } else if (!reaction.move.empty()) {
    visit_.move(reaction.move);
  } else if (!reaction.refusal.empty()) {
    said_ = {Tone::warning, reaction.refusal};
    needs_.table.board.sounds.play(Cue::refuse);
  } else if (tried || !reaction.prompt.empty()) {
    said_ = {Tone::plain, reaction.prompt};
  }
}

Onlooker NetworkScreen::onlooker() {
  const bool seated = visit_.seated();
  return {.step =
              [this](int plies) {
                if (!visit_.seated()) return;
                const auto shown = std::ssize(visit_.shown_line().moves);
                visit_.look_at(std::max<std::ptrdiff_t>(shown + plies, 0));
              },
          .flip = [this] { flipped_ = !flipped_; },
          .seated = seated,
          .has_earlier = seated && !visit_.shown_line().moves.empty(),
          .has_later = seated && visit_.looking_back(),
          .turns = seated && spectacle_.board().turns()};
}

void NetworkScreen::draw(ui::Ui& ui) {
  const Info* info = correspondence().info();
  Navigator& navigator = needs_.table.navigator;
  Table table =
      lay_table(navigator, ui, info != nullptr ? plugin::game_name(*info) : tr("Network game"));
  ui::button_right(ui, table.tools, {"settings", tr("Settings"), "settings", ui::Look::icon},
                   [&navigator] { navigator.go(ToSettings{}); });
  if (!visit_.seated()) return draw_absence(ui, table);
  ui::button_right(ui, table.tools, {"help", tr("How to play"), "help", ui::Look::icon},
                   [this] { open_help(); });
  draw_play(ui, table);
}

void NetworkScreen::draw_play(ui::Ui& ui, const Table& table) {
  const auto end = visit_.match().over() ? spectacle_.result_entrance(ui) : std::nullopt;
  const Seat own = visit_.reckoning().seat_of(visit_.party());
  const Seat near = flipped_ ? other(own) : own;
  const bool was_moving = spectacle_.board().moving();
  spectacle_.board().draw(ui, table.board,
                          {.seat = near,
                           .interactive = !visit_.bar_to_moving(),
                           .from_across = flipped_,
                           .typing = table.typing,
                           .ended = visit_.match().over()});
  // A roll and the result wait for the board to rest, which shows only now.
  if (was_moving) ui.keep_moving();
  const auto plate = [&](Seat seat) {
    return network_plate(visit_, seat, needs_.table.room.profile, end.has_value());
  };
  draw_seats(ui, table.seats, *correspondence().info(), visit_.shown_status(),
             {plate(Seat::first), plate(Seat::second)}, near);
  const Banner words = banner();
  if (!words.result || end) draw_banner(ui, table.banner, words, words.result ? *end : 1);
  panel_.draw(ui, table.panel, onlooker(), end);
}

void NetworkScreen::draw_absence(ui::Ui& ui, const Table& table) {
  using Kind = play::Obstacle::Kind;
  const Banner words = absence_banner(visit_);
  if (words.text.empty()) return;
  const bool alarming = words.tone == Tone::warning;
  Placard placard{alarming ? "warning" : "globe", alarming, words.text};
  const auto& obstacle = correspondence().obstacle();
  if (obstacle && obstacle->kind == Kind::no_leave) {
    placard = {
        "lock", false, words.text, {{"leave", tr("Ask a guardian")}}, [this] { ask_for_leave(); }};
  } else if (obstacle && obstacle->kind == Kind::failed) {
    placard.way_on = {"carry-on", tr("Carry on")};
    placard.go_on = [this] { correspondence().try_again(); };
  } else if (obstacle && (obstacle->kind == Kind::spent || obstacle->kind == Kind::expired)) {
    placard.way_on = {"remove", tr("Close")};
    placard.go_on = [this] { withdraw(); };
  }
  draw_placard(ui, table.board, placard);
  Rect panel = table.panel;
  draw_code(ui, panel, tr("Code"), correspondence().code());
}

void NetworkScreen::copy_invitation() {
  const network::Docket& docket = correspondence().peer()->docket();
  needs_.table.clipboard.set(
      network::Invitation{*network::Code::read(docket.code), docket.ways.broker}.text());
  needs_.table.toasts.add({Tone::good, tr("The invitation has been copied."), "clipboard"});
}

void NetworkScreen::withdraw() {
  needs_.exchange.remove(correspondence().code());
  needs_.table.navigator.back();
}

void NetworkScreen::undo() {
  if (visit_.seated() && visit_.attendance() != play::Attendance::waiting)
    visit_.ask(network::Wish::undo);
}

void NetworkScreen::resign() {
  const auto give_up = [this, round = visit_.reckoning().round()] {
    if (visit_.seated() && visit_.reckoning().round() == round) visit_.resign();
  };
  needs_.table.navigator.ask(Question{
      tr("Resign this game?"), tr("{name} will win this game.", arg<"name">(friend_at(visit_))),
      tr("Resign"), give_up, ui::Look::danger});
}

void NetworkScreen::review() {
  if (!visit_.seated() || !visit_.match().over()) return;
  needs_.table.navigator.go(ToReview{correspondence().ledger().game()});
}

void NetworkScreen::open_help() {
  if (!visit_.seated()) return;
  needs_.table.navigator.go(ToHelp{*correspondence().info(), ui::help_for(keys())});
}

void NetworkScreen::ask_for_leave() {
  with_approval(
      needs_.household, tr("Network games are with people who have a code. There is no chat."),
      [household = needs_.household, &profile = needs_.table.room.profile](MaybeApproval approval) {
        profile.refresh();
        if (!approval) return;
        profiles::Limits limits = profile.limits();
        limits.set_network(true);
        const auto given = household.store.guardian().amend(profile.info().id, limits, *approval);
        if (!given) household.toasts.add({Tone::warning, given.reason(), "limits"});
        profile.refresh();
      });
}

bool NetworkScreen::handle(const Input& input) {
  return visit_.seated() && spectacle_.board().handle_key(input);
}

ui::KeyTable NetworkScreen::keys() {
  using ui::ctrl;
  if (!visit_.seated()) return {};
  const Info& info = *correspondence().info();
  const auto copy = [this, &info](auto&) {
    if (visit_.attendance() == play::Attendance::waiting) return copy_invitation();
    needs_.table.copy_position(info, visit_.shown_line().options, visit_.shown_status().position);
  };
  const auto no_hint = [this](auto&) {
    said_ = {Tone::plain, tr("There are no hints in a network game.")};
  };
  return onlooker().keys(
      info, {{{ctrl("Z")}, tr("Ask to undo a move"), [this](auto&) { undo(); }, ui::Held::once},
             {{ctrl("H")}, {}, no_hint},
             {{ctrl("R")}, tr("Review a finished game"), [this](auto&) { review(); }},
             {{ctrl("C")}, tr("Copy the invitation or the position"), copy},
             {{{"F1"}}, tr("How to play"), [this](auto&) { open_help(); }}});
}

bool NetworkScreen::survive(const std::string& failure) {
  correspondence().fail(failure);
  return true;
}

std::optional<Point> NetworkScreen::locate(const std::string& target) const {
  return visit_.seated() ? spectacle_.board().locate(target) : std::nullopt;
}

void NetworkScreen::describe(Description& description) const {
  description.screen = "game";
  description.game = correspondence().game();
  description.mode = profiles::network_id;
  description.invitation = correspondence().code();
  description.connection = id_of(visit_.attendance());
  description.notice = banner().text;
  if (!visit_.seated()) return;
  describe_match(description, *correspondence().info(), visit_.match());
  description.shown_ply = visit_.shown_line().moves.size();
  const profiles::SavedGame& saved = correspondence().ledger().game();
  description.players = {saved.players.begin(), saved.players.end()};
  if (const auto clocks = visit_.clocks()) description.clocks = {clocks->begin(), clocks->end()};
}

}  // namespace parlor::screens
