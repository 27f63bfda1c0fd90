// The C table for a game that can be set up by hand.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "parlor/abi.h"
#include "parlor/detail/arrangement.hpp"
#include "parlor/detail/convert.hpp"
#include "parlor/detail/state.hpp"

namespace parlor::detail {

template <HasEditor G>
class EditorTable {
 public:
  static const parlor_game* get(const parlor_info* info) {
    static const parlor_game table{PARLOR_ABI_MAJOR, sizeof table, info, start, play,
                                   release,          status,       draw, react};
    return &table;
  }

 private:
  using Editor = typename G::Editor;

  struct Edited {
    Arrangement arrangement;
    std::string edit{};
    std::string position{};
    std::string objection{};
    parlor_status status{};
  };

  static const Arrangement& held(const parlor_state* state) {
    return reinterpret_cast<const Edited*>(state)->arrangement;
  }

  static parlor_state* hand_over(Edited edited) {
    return reinterpret_cast<parlor_state*>(std::make_unique<Edited>(std::move(edited)).release());
  }

  static parlor_state* refuse(const std::string& reason, const parlor_out* out) {
    out->refuse(out->self, reason.c_str());
    return nullptr;
  }

  static parlor_state* start(const parlor_pair* pairs, std::uint32_t count, const char* position,
                             const parlor_out* out) {
    return guarded(out, [&] {
      const Options options = to_options(pairs, count);
      const Result<State<G>> state = State<G>::start(options, position);
      if (!state) return refuse(state.reason(), out);
      EditorLayout layout = Editor::layout_of(state->game());
      layout.options = options;
      return hand_over({{Editor::kit(options), std::move(layout)}});
    });
  }

  static parlor_state* play(const parlor_state* state, const char* edit, const parlor_out* out) {
    return guarded(out, [&] {
      Edited next{held(state), edit};
      if (!next.arrangement.edit(edit))
        return refuse(phrase("{text} is not an edit.", arg<"text">(quote(edit))), out);
      return hand_over(std::move(next));
    });
  }

  static void release(parlor_state* state) { delete reinterpret_cast<Edited*>(state); }

  static const parlor_status* status(parlor_state* state, const parlor_out* out) {
    return guarded(out, [&]() -> const parlor_status* {
      Edited& edited = *reinterpret_cast<Edited*>(state);
      const EditorLayout& layout = edited.arrangement.layout();
      if (const auto game = Editor::game_of(layout)) {
        edited.position = game->position();
      } else {
        edited.objection = game.reason();
      }
      edited.status = {.size = sizeof edited.status,
                       .turn = static_cast<std::uint32_t>(layout.turn),
                       .move = edited.edit.c_str(),
                       .position = edited.position.c_str(),
                       .notice = edited.objection.c_str()};
      return &edited.status;
    });
  }

  static std::uint32_t draw(const parlor_state* state, const parlor_view* given,
                            const parlor_out* out) {
    return guarded(out, [&] {
      View view = to_view(*given);
      view.selection = held(state).in_hand(view);
      Canvas canvas(view);
      Editor::draw(canvas, held(state).layout(), view);
      held(state).finish(canvas, view);
      return give(out, canvas.frame());
    });
  }

  static void react(const parlor_state* state, const parlor_view* view, const parlor_event* event,
                    const parlor_out* out) {
    if (event->kind > PARLOR_WHEEL) return;
    guarded(out, [&] { give(out, held(state).react(to_event(*event), to_view(*view))); });
  }
};

}  // namespace parlor::detail
