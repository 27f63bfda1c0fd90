// The C tables for a game written in C++.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/abi.h"
#include "parlor/assets.hpp"
#include "parlor/detail/coach_table.hpp"
#include "parlor/detail/convert.hpp"
#include "parlor/detail/editor_table.hpp"
#include "parlor/detail/info_table.hpp"
#include "parlor/detail/languages_table.hpp"
#include "parlor/detail/names_table.hpp"
#include "parlor/detail/records_table.hpp"
#include "parlor/detail/state.hpp"
#include "parlor/game.hpp"

namespace parlor::detail {

template <class G>
class Exported {
 public:
  /// Null if describing the game throws.
  static const parlor_game* table() noexcept {
    try {
      static const parlor_game game{PARLOR_ABI_MAJOR,
                                    sizeof game,
                                    ungreeted().get(),
                                    start,
                                    play,
                                    release,
                                    status,
                                    draw,
                                    react,
                                    extension,
                                    greet};
      return &game;
    } catch (...) {
      return nullptr;
    }
  }

 private:
  using Move = typename G::Move;

  static Info whole_info() {
    Info info = G::info();
    if (Rolls<G>) info.needs.emplace_back(feature::chance);
    if (ForOne<G>) info.needs.emplace_back(feature::one_player);
#ifdef PARLOR_HAS_ASSETS
    for (const auto* file = parlor_embedded_files; file->name != nullptr; ++file) {
      if (lower(file->name).ends_with(".wav")) info.traits.sounds.emplace_back(file->name);
    }
#endif
    return info;
  }

  static const InfoTable& ungreeted() {
    static const InfoTable info(whole_info());
    return info;
  }

  /// `info` is asked again, since it may now find more `supported`.
  static const parlor_info* greet(const char* features) noexcept {
    try {
      static const InfoTable info = [&] {
        launcher_features() = words(features);
        return InfoTable(whole_info());
      }();
      return info.get();
    } catch (...) {
      return nullptr;
    }
  }

  static const State<G>& held(const parlor_state* state) {
    return *reinterpret_cast<const State<G>*>(state);
  }

  static parlor_state* hand_over(Result<State<G>> state, const parlor_out* out) {
    if (state) {
      return reinterpret_cast<parlor_state*>(
          std::make_unique<State<G>>(std::move(*state)).release());
    }
    out->refuse(out->self, state.reason().c_str());
    return nullptr;
  }

  static parlor_state* start(const parlor_pair* options, std::uint32_t count, const char* position,
                             const parlor_out* out) {
    return guarded(out, [&] {
      // Only Parlor 1.0 neither greets a game nor reads what it needs.
      if (!has(*out, &parlor_out::button) && !ungreeted().info().needs.empty()) {
        return hand_over(Refusal{phrase("This game needs a later Parlor.")}, out);
      }
      return hand_over(State<G>::start(to_options(options, count), position), out);
    });
  }

  static parlor_state* play(const parlor_state* state, const char* move, const parlor_out* out) {
    return guarded(out, [&] { return hand_over(held(state).play(move), out); });
  }

  static void release(parlor_state* state) { delete reinterpret_cast<State<G>*>(state); }

  static const parlor_status* status(parlor_state* state, const parlor_out* out) {
    return guarded(out, [&] { return reinterpret_cast<State<G>*>(state)->status(); });
  }

  static std::uint32_t draw(const parlor_state* state, const parlor_view* view,
                            const parlor_out* out) {
    return guarded(out, [&] {
      const Scene<G> scene = held(state).scene(to_view(*view));
      Canvas canvas(scene);
      held(state).game().draw(canvas, scene);
      if constexpr (Stepped<G>) {
        if (!canvas.has_own_steps()) show_steps(canvas, held(state).game(), scene);
      }
      return give(out, canvas.frame());
    });
  }

  static void react(const parlor_state* state, const parlor_view* view, const parlor_event* event,
                    const parlor_out* out) {
    if (event->kind > PARLOR_WHEEL) return;
    guarded(out, [&] {
      if constexpr (Reacts<G>) {
        give(out, held(state).game().react(to_event(*event), held(state).scene(to_view(*view))));
      } else if constexpr (Stepped<G>) {
        give(out, follow_steps(held(state).game(), to_event(*event), to_view(*view)));
      } else {
        give(out, play_target(to_event(*event)));
      }
    });
  }

  static parlor_engine* create(const parlor_out* out) {
    return guarded(out, [] {
      return reinterpret_cast<parlor_engine*>(std::make_unique<Opponent<G>>().release());
    });
  }

  static void destroy(parlor_engine* engine) { delete reinterpret_cast<Opponent<G>*>(engine); }

  /// A line from a hash table may go astray, so it is written only as far as it is legal.
  static std::string write_line(G game, const std::vector<Move>& line) {
    std::vector<std::string> names;
    for (const Move& move : line) {
      if (game.outcome().over()) break;
      const auto legal = game.moves();
      if (std::find(legal.begin(), legal.end(), move) == legal.end()) break;
      names.push_back(game.name(move));
      game.play(move);
    }
    return join(names);
  }

  static void think(parlor_engine* engine, const parlor_state* state, const parlor_request* request,
                    const parlor_out* out) {
    guarded(out, [&] {
      const G& game = held(state).game();
      if (game.outcome().over()) return out->refuse(out->self, phrase("The game is over."));
      Thinking<Move> thinking{
          .request = to_request(*request),
          .history = held(state).earlier_keys(),
          .stopped = [out] { return out->stopped(out->self) != 0; },
          .report =
              [&](const Finding<Move>& found) { give(out, found, write_line(game, found.line)); }};
      // One seed serves a whole game, so each ply draws different numbers from it.
      const std::size_t ply = held(state).earlier([](const State<G>&) { return 0; }).size();
      thinking.request.seed = mix(mix(request->seed) + ply);
      const Finding<Move> found = reinterpret_cast<Opponent<G>*>(engine)->think(game, thinking);
      const std::string line = write_line(game, found.line);
      if (line.empty() && !found.line.empty()) {
        return out->fail(out->self,
                         "its Engine chose an illegal move, which moves() does not list");
      }
      give(out, found, line);
    });
  }

  static std::uint64_t key([[maybe_unused]] const parlor_state* state,
                           [[maybe_unused]] const parlor_out* out) {
    if constexpr (Keyed<G>) return guarded(out, [&] { return held(state).game().key(); });
    return 0;
  }

  static std::int32_t evaluate(const parlor_state* state, const parlor_out* out) {
    return guarded(out, [&] { return evaluation(held(state).game()); });
  }

  static std::uint64_t count(const parlor_state* state, std::uint32_t depth,
                             const parlor_out* out) {
    return guarded(out, [&] { return perft(held(state).game(), static_cast<int>(depth)); });
  }

  static void meshes(const parlor_out* out) {
    guarded(out, [&] {
      if constexpr (HasMeshes<G>) {
        for (const Mesh& mesh : G::meshes()) give(out, mesh);
      }
    });
  }

  static void image([[maybe_unused]] const char* name, [[maybe_unused]] const parlor_out* out) {
#ifdef PARLOR_HAS_ASSETS
    const auto bytes = asset(name);
    if (!bytes.empty()) out->bytes(out->self, bytes.data(), bytes.size());
#endif
  }

  static const void* extension(const char* name) {
    static constexpr parlor_search search{create, destroy, think};
    static constexpr parlor_perft counter{count};
    static constexpr parlor_artwork artwork{meshes, image};
    static constexpr parlor_insight insight{Keyed<G> ? key : nullptr,
                                            Evaluated<G> ? evaluate : nullptr};
    const std::string_view wanted = name;
    if (wanted == PARLOR_INSIGHT) return &insight;
    if (wanted == PARLOR_SEARCH) return &search;
    if (wanted == PARLOR_PERFT) return &counter;
    if (wanted == PARLOR_ARTWORK) return &artwork;
#ifdef PARLOR_HAS_ASSETS
    if (wanted == PARLOR_LANGUAGES) return LanguagesTable::get();
#endif
    if constexpr (ShowsMoves<G> || SpeaksMoves<G>) {
      if (wanted == PARLOR_NAMES) return NamesTable<G>::get();
    }
    if constexpr (Coaches<G>) {
      if (wanted == PARLOR_COACH) return CoachTable<G>::get();
    }
    if constexpr (HasEditor<G>) {
      if (wanted == PARLOR_EDITOR) return EditorTable<G>::get(ungreeted().get());
    }
    if constexpr (HasRecords<G>) {
      if (wanted == PARLOR_RECORDS) return RecordsTable<typename G::Records>::get();
    }
    return nullptr;
  }
};

}  // namespace parlor::detail
