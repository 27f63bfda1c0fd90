// Measures what `score_spread` and `winning_lead` model, for a set of weights.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "othello/ai/chance.hpp"
#include "othello/ai/engine.hpp"
#include "othello/ai/search.hpp"
#include "parlor/data_file.hpp"
#include "parlor/random.hpp"

namespace othello {
namespace {

/// A position that Expert met, its score then, and the points that the mover went on to take.
struct Sample {
  Board board;
  float discs;
  float points;
};

std::vector<Sample> expert_games(std::span<const std::byte> weights, int games) {
  constexpr int random_plies = 10;
  Engine engine(weights);
  std::vector<Sample> samples;
  parlor::Random random(1);
  for (int number = 0; number < games; ++number) {
    Game game;
    std::vector<std::pair<Game, float>> met;
    for (int ply = 0; !game.outcome().over(); ++ply) {
      const auto found =
          engine.think(game, {.request = {.level = "expert", .seed = random.next()}});
      if (found.proof == parlor::Proof::none) met.emplace_back(game, found.chance);
      game.play(ply < random_plies ? random.pick(game.moves()) : found.line[0]);
    }
    const parlor::Outcome end = game.outcome();
    for (const auto& [then, chance] : met) {
      const float discs = std::log(chance / (1 - chance)) * winning_lead(then.board().empties());
      const float points = end.won_by(then.turn()) ? 1 : end.won_by(other(then.turn())) ? 0 : 0.5F;
      samples.push_back({then.board(), std::clamp(discs, -64.F, 64.F), points});
    }
  }
  return samples;
}

void print_winning_leads(const std::vector<Sample>& samples) {
  std::puts("empties  winning lead in discs: measured, modelled");
  for (int empties = 16; empties <= 48; empties += 4) {
    const auto error = [&](float lead) {
      double squares = 0;
      for (const Sample& sample : samples) {
        if (std::abs(sample.board.empties() - empties) > 1) continue;
        squares += std::pow(parlor::chance_of(sample.discs, lead) - sample.points, 2);
      }
      return squares;
    };
    std::vector<float> leads;
    for (int tenths = 5; tenths <= 150; ++tenths) leads.push_back(static_cast<float>(tenths) / 10);
    std::printf("%7d  %4.1f %4.1f\n", empties, std::ranges::min(leads, {}, error),
                winning_lead(empties));
  }
}

template <class Cpu>
void print_spread(Search<Cpu>& search, Table& table, const std::vector<Sample>& samples,
                  int empties, int depth) {
  const int shallow = stand_in_depth(depth);
  double squares = 0;
  int measured = 0;
  for (const Sample& sample : samples) {
    if (sample.board.empties() != empties) continue;
    const Position position = Position::of(sample.board);
    table.clear();
    search.set_caution(Caution::bold);
    const int guess = search.score(position, shallow, -infinite_score, infinite_score);
    search.set_caution(Caution::careful);
    squares += std::pow(search.score(position, depth, -infinite_score, infinite_score) - guess, 2);
    ++measured;
  }
  std::printf("%7d %7d %4d  %3.0f %3d\n", empties, shallow, depth, std::sqrt(squares / measured),
              score_spread(empties, shallow, depth));
  std::fflush(stdout);
}

void calibrate(const std::filesystem::path& weights_file, int games) {
  const auto weights = parlor::read_data_file<std::byte>(weights_file);
  const std::vector<Sample> samples = expert_games(weights, games);
  print_winning_leads(samples);
  std::puts("empties shallow deep  spread in eighths of a disc: measured, modelled");
  on_processor(Instructions::fastest, [&]<class Cpu>(Cpu) {
    Table table(std::size_t{1} << 19);
    Search<Cpu> search({Evaluation(weights), table});
    for (const int empties : {20, 32, 44}) {
      for (const int depth : {3, 4, 7, 8}) print_spread(search, table, samples, empties, depth);
    }
    for (const int empties : {15, 17}) print_spread(search, table, samples, empties, empties);
  });
}

}  // namespace
}  // namespace othello

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("usage: othello_calibrate WEIGHTS GAMES\n", stderr);
    return 2;
  }
  try {
    othello::calibrate(arguments[1], std::max(std::stoi(arguments[2]), 10));
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "othello_calibrate: %s\n", failure.what());
    return 1;
  }
}
