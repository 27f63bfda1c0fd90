// Learns the evaluation's weights from nothing, by self-play. Run it again to carry on.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>

#include "othello/tools/fit.hpp"
#include "parlor/data_file.hpp"

namespace othello {
namespace {

/// Plays a batch with the latest weights, then fits them to the newer games, until there are
/// enough.
void train(const std::filesystem::path& folder, int wanted_games, int depth) {
  const auto games_file = folder / "games.bin";
  const auto weights_file = folder / "weights.bin";
  std::filesystem::create_directories(folder);
  auto games = parlor::read_data_file<PlayedGame>(games_file);
  Model model(parlor::read_data_file<std::byte>(weights_file));

  while (std::ssize(games) < wanted_games) {
    const int played = static_cast<int>(games.size());
    const std::vector<std::byte> weights = model.rounded();
    const Evaluation evaluation(weights);
    const int size = std::min(std::max(played / 4, 2000), wanted_games - played);
    const std::vector<PlayedGame> batch = play_games(evaluation, played, size, depth);
    std::printf("%d of %d games; error on the new ones at 11, 24 and 40 empties: %.2f %.2f %.2f\n",
                played + size, wanted_games, prediction_error(evaluation, batch, 11),
                prediction_error(evaluation, batch, 24), prediction_error(evaluation, batch, 40));
    std::fflush(stdout);

    games.insert(games.end(), batch.begin(), batch.end());
    model.fit(std::span(games).subspan(games.size() / 3));
    parlor::write_data_file(weights_file, model.rounded());
    parlor::write_data_file(games_file, games);
  }
}

}  // namespace
}  // namespace othello

int main(int count, char** arguments) {
  if (count != 4) {
    std::fputs("usage: othello_train FOLDER GAMES DEPTH\n", stderr);
    return 2;
  }
  try {
    othello::train(arguments[1], std::stoi(arguments[2]), std::max(std::stoi(arguments[3]), 1));
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "othello_train: %s\n", failure.what());
    return 1;
  }
}
