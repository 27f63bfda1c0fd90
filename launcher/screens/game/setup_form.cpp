#include "screens/game/setup_form.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "profiles/engine_level.hpp"
#include "screens/game/level_ladder.hpp"
#include "screens/shell/wording.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

constexpr float group_gap = ui::space::snug;

/// A caption with a remark at its right end.
void heading(ui::Ui& ui, Rect& area, const std::string& name, const std::string& remark,
             Color color) {
  const float used = ui.typesetter().width(name, ui::type::caption) + ui::space::small;
  ui::text(ui, {area.x + used, area.y, area.w - used, ui::line::caption}, remark,
           ui::flush_right(ui::type::caption), color);
  ui::caption(ui, area, name);
}

}  // namespace

/// A callback that edits a copy of the session's choices and hands it back.
template <class Edit>
auto SetupForm::choosing(Edit edit) {
  return [this, edit](const auto& value) {
    play::Setup choices = session_.choices();
    edit(choices, value);
    session_.choose(choices);
  };
}

std::string SetupForm::other_player() const {
  const play::Setup& setup = session_.choices();
  const bool named = setup.mode == Mode::two_players && !setup.partner.name.empty();
  return named ? person_name(setup.partner.name) : opponent_name(setup.mode);
}

/// A save from before the option was added has its preset.
const std::string& SetupForm::in_play(const Option& option) const {
  if (session_.sitting() == nullptr) return session_.choices().options.at(option.id);
  const auto stored = session_.saved().options.find(option.id);
  return stored != session_.saved().options.end() ? stored->second : option.preset;
}

std::string SetupForm::summary() const {
  const play::Setup& setup = session_.choices();
  std::vector<std::string> parts;
  if (setup.alone()) {
    parts = {tr("One player")};
  } else if (setup.mode == Mode::computer && profiles::engine_of(setup.level)) {
    parts = {level_name(session_.info(), setup.level)};
  } else if (setup.mode == Mode::computer) {
    parts = {mode_name(setup.mode), level_name(session_.info(), setup.level)};
  } else {
    parts = {setup.partner.name.empty()
                 ? mode_name(setup.mode)
                 : tr("With {name}", arg<"name">(person_name(setup.partner.name)))};
  }
  const auto clocks = play::time_controls_of(session_.saved());
  if (clocks && clocks->front() == clocks->back()) {
    parts.push_back(time_control_words(clocks->front()));
  }
  for (const Option& option : session_.info().options) {
    if (!setup.options.contains(option.id)) continue;
    const std::string& value = in_play(option);
    if (value != setup.options.at(option.id)) {
      parts.push_back(
          tr("This game: {value}", arg<"value">(value_name(session_.info(), option, value))));
    } else if (value != option.preset) {
      parts.push_back(option_words(session_.info(), option, value));
    }
  }
  return join(parts, " · ");
}

void SetupForm::draw_modes(ui::Ui& ui, Rect& area) {
  const play::Setup& setup = session_.choices();
  ui::text(ui, ui::cut_top(area, ui::line::label, ui::space::tiny), tr("Who are you playing?"),
           ui::type::strong);
  ui::Segments modes{"mode", tr("Opponent"), {}, static_cast<std::size_t>(setup.mode)};
  for (const Mode mode : {Mode::two_players, Mode::computer}) {
    modes.options.push_back({std::string(profiles::id_of(mode)), mode_name(mode)});
  }
  modes.options.push_back({profiles::network_id, tr("Network…")});
  const auto choose = choosing([](auto& choices, Mode mode) { choices.mode = mode; });
  ui::segmented(ui, area, modes, [this, choose, last = modes.options.size() - 1](std::size_t at) {
    if (at == last) return offer_to_invite();
    choose(static_cast<Mode>(at));
  });
  ui::cut_top(area, ui::space::tight);
  if (setup.mode == Mode::computer) return draw_levels(ui, area);
  partners_.draw(ui, area);
  if (const auto score = rivalry_words(room_.profile, session_.saved())) {
    ui::cut_top(area, ui::space::tight);
    ui::text(ui, ui::cut_top(area, ui::line::label), *score, ui::centered(ui::type::strong));
  }
  ui::cut_top(area, group_gap);
}

void SetupForm::offer_to_invite() {
  const bool from_set_position = session_.sitting() != nullptr && session_.sitting()->untouched() &&
                                 !session_.saved().start.empty();
  play::Hosting hosting = play::hosting_with(session_.id(), session_.choices());
  if (from_set_position)
    hosting.spot = {session_.id(), session_.saved().options, session_.saved().start};
  navigator_.ask(Question{tr("Invite a friend?"),
                          tr("You get a code for a friend at another computer. Who goes first, the "
                             "rules and the clock will be as you have chosen them here."),
                          tr("Invite"), [&navigator = navigator_, hosting] {
                            navigator.back();
                            navigator.go(ToNetworkGame{hosting});
                          }});
}

void SetupForm::draw_levels(ui::Ui& ui, Rect& area) {
  const auto choose = [this](const std::string& level) {
    engines_.cancel();
    if (level != session_.choices().level) session_.choose_level(level);
  };
  const bool takes_engines = session_.info().uci && room_.store != nullptr;
  draw_ladder(ui, area, session_.info(), room_.profile.record(session_.id()),
              session_.choices().level, choose,
              takes_engines ? std::optional(engines_.rung()) : std::nullopt);
  ui::cut_top(area, group_gap);
}

void SetupForm::draw_first_move(ui::Ui& ui, Rect& area) {
  const std::string others = other_player();
  const ui::Segments segments{
      "first",
      tr("Who goes first"),
      {{"me", tr("Me")},
       {.id = "opponent", .label = others, .full_name = tr("{name} first", arg<"name">(others))},
       {"alternate", tr("Alternate")}},
      static_cast<std::size_t>(session_.choices().starter())};
  ui::caption(ui, area, segments.label);
  ui::segmented(ui, area, segments, choosing([](auto& choices, std::size_t at) {
                  choices.starter() = static_cast<profiles::FirstMove>(at);
                }));
  ui::cut_top(area, group_gap);
}

void SetupForm::draw_clocks(ui::Ui& ui, Rect& area) {
  const play::Setup& setup = session_.choices();
  const bool differs =
      session_.sitting() != nullptr && play::time_controls_of(session_.saved()) != setup.clocks;
  heading(ui, area, tr("Clock"), differs ? tr("From the next game") : "", ui.colors().gold);
  clocks_.draw(ui, area, setup.clocks, {person_name(room_.profile.name()), other_player()},
               choosing([](auto& choices, const auto& clocks) { choices.clocks = clocks; }));
  ui::cut_top(area, group_gap);
}

void SetupForm::draw_option(ui::Ui& ui, Rect& area, const Option& option) {
  const std::string id = "option/" + option.id;
  const std::string name = worded(session_.info(), option.name);
  const std::string& value = session_.choices().options.at(option.id);
  if (in_play(option) != value) {
    heading(ui, area, name,
            tr("This game: {value}",
               arg<"value">(value_name(session_.info(), option, in_play(option)))),
            ui.colors().gold);
  } else if (option.kind != Option::Kind::toggle) {
    ui::caption(ui, area, name);
  }

  const auto set =
      choosing([key = option.id](auto& setup, const std::string& to) { setup.options[key] = to; });
  if (option.kind == Option::Kind::toggle) {
    ui::toggle(ui, ui::cut_top(area, ui::toggle_height), {id, name, value == "on"},
               [set](bool on) { set(std::string(on ? "on" : "off")); });
  } else if (option.kind == Option::Kind::number) {
    ui::stepper(ui, ui::cut_top(area, ui::bar_height), {id, name, value},
                [set, &option, now = number<long>(value).value_or(0)](int step) {
                  set(std::to_string(std::clamp<long>(now + step, option.least, option.most)));
                });
  } else {
    std::vector<Choice> choices = option.choices;
    for (Choice& choice : choices) choice.name = worded(session_.info(), choice.name);
    ui::segmented(ui, area, ui::segments_of(id, name, choices, value),
                  [set, &option](std::size_t at) { set(option.choices[at].id); });
  }
  ui::cut_top(area, group_gap);
}

void SetupForm::draw_options(ui::Ui& ui, Rect& area) {
  for (const Option& option : session_.info().options) {
    if (session_.choices().options.contains(option.id)) draw_option(ui, area, option);
  }
}

bool SetupForm::empty() const {
  return session_.choices().alone() && session_.choices().options.empty() && !session_.is_trial();
}

void SetupForm::draw(ui::Ui& ui, Rect& area) {
  if (session_.is_trial()) {
    ui::paragraph(ui, area, tr("Trying again. This game is not saved, and does not count."),
                  ui::type::small, ui.colors().muted, group_gap);
    if (!session_.choices().alone()) draw_levels(ui, area);
    return;
  }
  if (session_.choices().alone()) return draw_options(ui, area);
  draw_modes(ui, area);
  draw_first_move(ui, area);
  draw_options(ui, area);
  draw_clocks(ui, area);
  if (session_.choices().mode == Mode::computer) return;
  ui::toggle(ui, ui::cut_top(area, ui::toggle_height),
             {"turn-board", tr("Turn the board for each move"), session_.choices().turns_to_mover},
             choosing([](auto& choices, bool on) { choices.turns_to_mover = on; }));
}

}  // namespace parlor::screens
