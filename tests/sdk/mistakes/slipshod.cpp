// Tic-tac-toe with one slip. A test writes its name over the marker in a copy of the built file.
#include <cstdlib>
#include <stdexcept>

#include "templates/basic/game.hpp"

namespace {

/// Volatile, so that the compiler does not take the marker for granted.
const volatile char written_slip[32] = "NO SLIP AT ALL";

bool slips(std::string_view name) {
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (written_slip[at] != name[at]) return false;
  }
  return true;
}

struct Slipshod : Game {
  struct Engine;

  std::uint64_t key() const {
    std::uint64_t bits = 0;
    for (const auto& mark : marks) bits = 3 * bits + (mark ? 1 + index(*mark) : 0);
    return slips("key") ? moves().size() : bits;
  }

  /// The middle lies on four lines, a corner on three and a side on two.
  int evaluate() const {
    constexpr std::array lines_through = {3, 2, 3, 2, 4, 2, 3, 2, 3};
    const bool backwards = slips("sign") || (slips("seat") && mover == parlor::Seat::second);
    int value = 0;
    for (Move square = 0; square < 9; ++square) {
      if (marks[square])
        value += marks[square] == mover ? lines_through[square] : -lines_through[square];
    }
    value += 10 * (threats(mover) - threats(other(mover)));
    if (slips("huge")) return 1'000'000'000;
    return backwards ? -value : value;
  }

  static parlor::Outcome flag_fallen(parlor::Seat seat) {
    return parlor::Outcome::win(slips("flag") ? seat : other(seat), "time");
  }

  int threats(parlor::Seat seat) const {
    int count = 0;
    for (const Move square : moves()) {
      count += parlor::after(Game{marks, seat}, square).full_line() ? 1 : 0;
    }
    return count;
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Slipshod>& scene) const {
    const bool dark = scene.palette.theme == parlor::Theme::dark;
    if (slips("draw") && dark && !scene.hover.empty()) std::abort();
    Game::draw(canvas, parlor::scene_of<Game>(scene));
  }

  static parlor::Reaction react(const parlor::Event& event,
                                const parlor::Scene<Slipshod>& /*scene*/) {
    if (slips("wheel") && event.kind == parlor::Event::Kind::wheel)
      throw std::logic_error("no wheel");
    if (event.kind == parlor::Event::Kind::grab) return parlor::Reaction::select("# 100% held");
    return play_target(event);
  }

  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    if (!asked.mistake()) return std::nullopt;
    if (slips("reason")) throw std::logic_error("lost for words");
    return parlor::Reason{"better", "There was better.", {name(asked.better[0])}};
  }
};

struct Slipshod::Engine {
  static parlor::Finding<Move> think(const Slipshod& game, const parlor::Thinking<Move>& thinking) {
    return {.line = {slips("engine") && thinking.request.level == "expert" ? 9 : game.moves()[0]}};
  }
};

}  // namespace

PARLOR_GAME(Slipshod)
