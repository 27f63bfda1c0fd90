// What a game must have, and may have, beyond its rules.
#pragma once

#include <concepts>
#include <span>
#include <string>
#include <vector>

#include "parlor/canvas.hpp"
#include "parlor/chance.hpp"
#include "parlor/coach.hpp"
#include "parlor/editor.hpp"
#include "parlor/features.hpp"
#include "parlor/info.hpp"
#include "parlor/notation.hpp"
#include "parlor/record.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/opponent.hpp"
#include "parlor/steps.hpp"
#include "parlor/view.hpp"

namespace parlor {

template <class G>
concept Described = requires {
  { G::info() } -> std::same_as<Info>;
};

template <class G>
concept Draws =
    requires(const G game, Canvas canvas, const Scene<G> scene) { game.draw(canvas, scene); };

/// `react` reads input. Without it, see play_target.
template <class G>
concept Reacts = requires(const G game, const Event event, const Scene<G> scene) {
  { game.react(event, scene) } -> std::same_as<Reaction>;
};

/// `shown_name` writes a legal move for the move list and for sentences: "e8=Q+", "left across".
template <class G>
concept ShowsMoves = requires(const G game, const typename G::Move move) {
  { game.shown_name(move) } -> std::convertible_to<std::string>;
};

/// `spoken_name` puts a legal move into words that can be read aloud.
template <class G>
concept SpeaksMoves = requires(const G game, const typename G::Move move) {
  { game.spoken_name(move) } -> std::convertible_to<std::string>;
};

/// `score` is shown by the seat's name: "12 discs".
template <class G>
concept Scores = requires(const G game) {
  { game.score(Seat::first) } -> std::convertible_to<std::string>;
};

/// `notice` is something the mover should know, or empty.
template <class G>
concept Notices = requires(const G game) {
  { game.notice() } -> std::convertible_to<std::string>;
};

/// `explain` replaces the outcome's reason with a fuller one: "13 discs to 0".
template <class G>
concept Explains = requires(const G game) {
  { game.explain() } -> std::convertible_to<std::string>;
};

/// `prizes` gives the ids that a seat has earned in a finished game, from its earlier positions.
template <class G>
concept AwardsPrizes = requires(const G game, std::span<const G> earlier) {
  { game.prizes(Seat::first, earlier) } -> std::same_as<std::vector<std::string>>;
};

/// `meshes` is asked once; a Model names a mesh by its place in the list.
template <class G>
concept HasMeshes = requires {
  { G::meshes() } -> std::same_as<std::vector<Mesh>>;
};

namespace detail {

// Members that look like the SDK's, however they are declared.

template <class G>
concept MeansToStart = requires(G game, Options options) { game.start(options); } ||
                       requires(G game) { game.start(Options{}); };

template <class G>
concept Starts = requires(const Options options) {
  { G::start(options) } -> std::convertible_to<G>;
};

template <class G>
concept WritesPosition = requires(G game) {
  { game.position() } -> std::convertible_to<std::string>;
};

template <class G>
concept PlaysUnchanged = requires(const G game, typename G::Move move) { game.play(move); };

template <class G>
concept CountsPlayers = requires { typename std::bool_constant<G::one_player>; };

template <class G>
concept EvaluatesFractions = requires(const G game) {
  requires std::is_floating_point_v<std::remove_cvref_t<decltype(game.evaluate())>>;
};

}  // namespace detail

/// Says in plain words what a game lacks. An optional member with the right name and the wrong
/// signature is an error too, since it would otherwise be passed over in silence.
template <class G>
consteval bool check_game() {
  static_assert(
      requires { typename G::Move; }, "a game needs: using Move = ...;");
  static_assert(Rules<G>,
                "a game must be copyable and needs: Seat turn() const, MoveList<Move> moves() "
                "const, void play(Move), Outcome outcome() const, std::string name(Move) const, "
                "and == for its moves");
  static_assert(Described<G>, "a game needs: static Info info()");
  static_assert(Draws<G>, "a game needs: void draw(Canvas&, const Scene<Game>&) const");
  static_assert(!detail::PlaysUnchanged<G>,
                "write it as: void play(Move), neither const nor static, for it changes the game");
  static_assert(detail::Starts<G> || !detail::MeansToStart<G>,
                "write it as: static Game start(const Options&)");
  static_assert(HasPositions<G> || !detail::WritesPosition<G>,
                "write it as: std::string position() const, together with static Result<Game> "
                "parse(std::string_view, const Options&)");
  static_assert(!detail::EvaluatesFractions<G>,
                "write it as: int evaluate() const, in units such as hundredths, for fractions "
                "would be cut off");
// NOLINTBEGIN(bugprone-macro-parentheses): a member name cannot stand in parentheses.
#define PARLOR_OPTIONAL(member, Concept, signature) \
  static_assert(                                    \
      Concept<G> || !requires { &G::member; }, "write it as: " signature)
  // NOLINTEND(bugprone-macro-parentheses)
  PARLOR_OPTIONAL(react, Reacts, "Reaction react(const Event&, const Scene<Game>&) const");
  PARLOR_OPTIONAL(read, ReadsMoves, "Result<Move> read(std::string_view) const");
  PARLOR_OPTIONAL(parse, HasPositions,
                  "static Result<Game> parse(std::string_view, const Options&), together with "
                  "std::string position() const");
  PARLOR_OPTIONAL(shown_name, ShowsMoves, "std::string shown_name(Move) const");
  PARLOR_OPTIONAL(spoken_name, SpeaksMoves, "std::string spoken_name(Move) const");
  PARLOR_OPTIONAL(passes, Passes, "bool passes(Move) const");
  PARLOR_OPTIONAL(key, Keyed, "std::uint64_t key() const");
  PARLOR_OPTIONAL(repetitions, Repeats, "static constexpr int repetitions, together with key()");
  PARLOR_OPTIONAL(adjudicate, Adjudicated, "Outcome adjudicate() const");
  PARLOR_OPTIONAL(flag_fallen, JudgesFlags, "Outcome flag_fallen(Seat) const");
  PARLOR_OPTIONAL(evaluate, Evaluated, "int evaluate() const");
  PARLOR_OPTIONAL(quiet, Quiets, "bool quiet() const");
  PARLOR_OPTIONAL(score, Scores, "std::string score(Seat) const");
  PARLOR_OPTIONAL(notice, Notices, "std::string notice() const");
  PARLOR_OPTIONAL(explain, Explains, "std::string explain() const");
  PARLOR_OPTIONAL(prizes, AwardsPrizes,
                  "std::vector<std::string> prizes(Seat, std::span<const Game>) const");
  PARLOR_OPTIONAL(meshes, HasMeshes, "static std::vector<Mesh> meshes()");
  PARLOR_OPTIONAL(roll_due, Rolls, "bool roll_due() const");
  PARLOR_OPTIONAL(roll_weight, WeighsRolls,
                  "int roll_weight(Move) const, together with roll_due()");
  PARLOR_OPTIONAL(one_player, detail::CountsPlayers, "static constexpr bool one_player = true");
  PARLOR_OPTIONAL(final_merit, Merited, "int final_merit() const, together with one_player");
  PARLOR_OPTIONAL(move_steps, Stepped, "std::vector<std::string> move_steps(Move) const");
  PARLOR_OPTIONAL(reason_for, Coaches, "std::optional<Reason> reason_for(const Case<Move>&) const");
  PARLOR_OPTIONAL(playout_move, GuidesPlayouts, "Move playout_move(Random&) const");
  PARLOR_OPTIONAL(playout_plies, detail::LimitsPlayouts, "static constexpr int playout_plies");
  PARLOR_OPTIONAL(move_identity, IdentifiesMoves, "std::uint64_t move_identity(Move) const");
  PARLOR_OPTIONAL(node_budget, detail::Budgets, "static constexpr int node_budget");
#undef PARLOR_OPTIONAL
  static_assert(
      HasEngine<G> || !requires { typename G::Engine; },
      "an Engine must be a complete type here, with: Finding<Move> think(const Game&, "
      "const Thinking<Move>&)");
  static_assert(
      HasRecords<G> || !requires { typename G::Records; },
      "Records must be a complete type here, with: static std::vector<Choice> formats(), static "
      "bool read(std::string_view, const RecordSink&), static std::string "
      "write(std::string_view format, const Record&)");
  static_assert(
      HasEditor<G> || !requires { &G::Editor::kit; },
      "an Editor needs the game's parse and position, and: static EditorKit kit(const Options&), "
      "static "
      "EditorLayout layout_of(const Game&), static Result<Game> game_of(const EditorLayout&), "
      "static void "
      "draw(Canvas&, const EditorLayout&, const View&)");
  return true;
}

}  // namespace parlor
