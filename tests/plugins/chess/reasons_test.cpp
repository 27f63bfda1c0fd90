// What the coach says of Chess: each idea in a textbook position, and only truths in any game.
#include "coach/reasons.hpp"

#include <algorithm>

#include "ai/engine.hpp"
#include "board/words.hpp"
#include "positions.hpp"

using namespace chess;
using namespace chess::test;
using parlor::Proof;

namespace {

std::vector<Move> line_in(Game game, std::string_view moves) {
  std::vector<Move> line;
  for (const std::string& text : parlor::words(moves)) {
    line.push_back(move_in(game, text));
    game.play(line.back());
  }
  return line;
}

std::string said(const Game& game, std::string_view line, std::string_view better = {},
                 Proof proof = Proof::none, Proof better_proof = Proof::none) {
  const auto reason =
      reason_in(game.board(), {line_in(game, line), line_in(game, better), proof, better_proof});
  return reason ? reason->sentence : "";
}

bool attacked_through(const Placement& pieces, Seat side, Square target, Bits clear) {
  return (pieces.attackers(side, target, pieces.occupied() & ~clear) &
          ~pieces.attackers(side, target, pieces.occupied())) != 0;
}

/// Holds the idea and its marks against the position after the move that is said to carry it out.
void check_idea(const std::string& idea, const parlor::Reason& reason, const Position& before,
                Move move) {
  const Position after = before.after(move);
  const Placement& pieces = after.pieces();
  const Seat side = before.turn();
  const Square first = *square_named(reason.marks.front());
  const Square last = *square_named(reason.marks.back());
  const auto attackers = [&](Square square) {
    return pieces.attackers(side, square, pieces.occupied());
  };
  CHECK(holds(before.pieces().all(other(side)), first));
  CHECK(reason.sentence.find(kind_name(before.pieces().kind_at(first))) != std::string::npos);
  if (idea == "fork") {
    CHECK((first != last && holds(attackers(first) & attackers(last), move.to())));
  } else if (idea == "discovered-attack") {
    CHECK((holds(attackers(first), last) && holds(between(first, last), move.from())));
  } else if (first != move.to()) {
    CHECK((attackers(first) != 0 && attacked_through(pieces, side, last, bit(first))));
  } else if (reason.sentence.ends_with("worth less.")) {
    CHECK(worth(before.pieces().kind_at(move.from())) < worth(before.pieces().kind_at(first)));
  } else {
    CHECK(std::ranges::count(legal_moves(after), first, &Move::to) == 0);
  }
}

}  // namespace

TEST_CASE("the coach names a piece that is left hanging, and not one that is traded") {
  const Game game = played({}, "e4 e5 Nf3 Nc6");
  CHECK(said(game, "Ng5 Qxg5 d4 Qg6", "Bc4 Bc5") ==
        "It leaves the knight on g5 hanging: Black's queen takes it for free.");
  CHECK(said(played(game, "Ng5"), "h6 Nf3", "Qxg5 d4 Qg6") ==
        "Black could have taken the knight on g5, which is hanging.");
  CHECK(said(played(game, "c3 a6"), "Nd4 exd4", "d4 d6") ==
        "It leaves the knight on d4 to be taken by a pawn, which is worth less.");
  // The best play may give the piece back for an attack.
  CHECK(said(game, "Ng5 Qxg5 b4 Na5 bxa5", "d4 exd4").starts_with("It leaves the knight"));
  CHECK(said(played(game, "Bb5 a6"), "Bxc6 dxc6 d3 Bd6", "Ba4 Nf6").empty());
  CHECK(said(played(game, "Bb5 a6"), "Bxc6", "Ba4 Nf6").empty());
}

TEST_CASE("the coach names a fork that is allowed, missed or advised") {
  const Game game = position("r3k3/p4ppp/8/3N4/8/8/P4PPP/6K1 b");
  const std::string fork = "from c7, White's knight attacks the king and the rook at once.";
  CHECK(said(game, "h6 Nc7+ Kd7 Nxa8 Kc6", "Kd7 Kf1") == "It allows a fork: " + fork);
  CHECK(said(played(game, "h6"), "Kf1 Kd7", "Nc7+ Kd7 Nxa8 Kc6") == "White had a fork: " + fork);
  CHECK(said(played(game, "h6"), "Nc7+ Kd7 Nxa8 Kc6") == "It is a fork: " + fork);
}

TEST_CASE("the coach names pins, skewers and discovered attacks") {
  CHECK(said(position("4k3/pp6/8/3q4/8/8/PP3PPP/R4K2 b"), "Qe5 Re1 Qxe1+ Kxe1 Kd7", "Kf7 Re1") ==
        "It allows a pin: the queen on e5 is attacked, and cannot move away without exposing the "
        "king.");
  CHECK(said(position("4k3/8/2n5/1B2p3/8/5N2/8/4K3 w"), "Nxe5 Ke7") ==
        "It takes the pawn on e5, whose defender is pinned.");
  CHECK(
      said(position("8/8/8/3k3q/8/8/8/R3K3 w"), "Ra5+ Ke6 Rxh5") ==
      "It is a skewer: from a5, White's rook drives the king away, and takes the queen behind it.");
  // The trap in the Advance French.
  CHECK(said(position("r1b1kbnr/pp3ppp/4p3/3pP3/3q4/3B4/PP3PPP/RNBQK2R w KQkq"),
             "Bb5+ Bd7 Qxd4 Bxb5") ==
        "It is a discovered attack: White's bishop goes to b5, and opens the way from d1 to the "
        "queen.");
}

TEST_CASE("the coach names a mate that is allowed or missed, and a stalemate") {
  const Game game = played({}, "e4 e5 Bc4 Nc6 Qh5");
  CHECK(said(game, "Nf6 Qxf7#", "g6 Qf3", Proof::loss) ==
        "It allows checkmate at once, by the queen on f7.");
  CHECK(said(game, "g6 Qf3") == "It stops the checkmate that White threatens.");
  const Game legal = played({}, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1");
  CHECK(said(legal, "Kxd1 dxe5", "Bxf7+ Ke7 Nd5#", Proof::none, Proof::win) ==
        "White had checkmate in 2 moves, ending with the knight on d5.");
  CHECK(said(legal, "Kxd1 dxe5", "Bxf7+", Proof::none, Proof::win) ==
        "White had a forced checkmate.");
  CHECK(said(position("7k/8/5K2/8/8/8/8/6Q1 w"), "Qg6", "Qg7#", Proof::draw, Proof::win) ==
        "It is stalemate, and so a draw: Black is not in check, and has no move.");
}

TEST_CASE("the ideas that the coach sees in seeded games are on the board") {
  Engine engine;
  parlor::Random random(16);
  const auto line_from = [&](const Game& game, Move move) {
    std::vector line{move};
    const Game next = parlor::after(game, move);
    if (next.outcome().over()) return line;
    const auto rest =
        engine.think(next, {.request = {.level = "hard", .seed = random.below(99)}}).line;
    line.insert(line.end(), rest.begin(), rest.end());
    return line;
  };
  Names ideas;
  for (const Game& game : random_positions(12, 50)) {
    const Move best = engine.think(game, {.request = {.level = "hard"}}).line.front();
    const parlor::Case<Move> asked{line_from(game, random.pick(game.moves())),
                                   line_from(game, best)};
    const auto reason = reason_in(game.board(), asked);
    if (!reason) continue;
    INFO(game.position() << ": " << reason->sentence);
    const bool missed = reason->kind.starts_with("missed-");
    const std::string idea = reason->kind.substr(missed ? std::size("missed") : 0);
    if (idea == "material" || idea == "promotion") continue;
    ideas.insert(idea);
    if (missed) {
      check_idea(idea, *reason, game.board(), best);
    } else {
      check_idea(idea, *reason, game.board().after(asked.line[0]), asked.line[1]);
    }
  }
  CHECK(std::ranges::includes(ideas, Names{"discovered-attack", "fork", "hanging-piece", "pin"}));
}
