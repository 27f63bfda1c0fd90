// The frame times in `parlor bench`. A frame is all that the main loop does for one: input, the
// game's host, the interface, painting, and handing the pixels over.
#include "cli/bench/frame_bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>

#include "app/script.hpp"
#include "cli/bench/stopwatch.hpp"
#include "cli/games.hpp"
#include "cli/renderer.hpp"
#include "match/match.hpp"
#include "platform/files.hpp"

namespace parlor::cli {
namespace {

/// Holds the saves, and the one game that is measured.
class BenchFolder {
 public:
  explicit BenchFolder(const std::filesystem::path& game) {
    std::filesystem::create_directory(path_);
    std::filesystem::copy_file(game, path_ / game.filename());
  }
  BenchFolder(const BenchFolder&) = delete;
  BenchFolder& operator=(const BenchFolder&) = delete;
  ~BenchFolder() { platform::discard_tree(path_); }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                fmt::format("parlor-bench-{:x}", profiles::new_game_id());
};

/// Redo animates a move just as playing it does, and is the same key in every game.
void open_with_moves_undone(app::App& app, const Info& info, const plugin::Line& played) {
  profiles::Profile& profile = *app.login().profile();
  const play::Launch launch{.game = info.id, .mode = Mode::two_players, .options = played.options};
  auto saved = play::fresh_game(info, play::choices_for(profile, info, launch), profile.info(),
                                {played.position}, Seat::first);
  saved.redo = played.moves;
  app.screens().close_down_to(1);
  profile.save(saved);
  app.screens().go(screens::ToGame{launch});
  wait_until_still(app);
}

/// In milliseconds.
struct FrameTimes {
  std::vector<double> moving;
  std::vector<double> resting;  ///< The frame that ends each move, and is sharp at any size.
};

/// A frame, and then a sixtieth of a second of animation.
double time_frame(app::App& app) {
  const Stopwatch one;
  app.step();
  const double milliseconds = 1000 * one.seconds();
  app.advance(std::chrono::duration<float>(1.0F / 60));
  return milliseconds;
}

/// Until the game or the time is up.
FrameTimes time_moves(app::App& app, std::size_t moves) {
  constexpr double seconds_allowed = 4;
  const Stopwatch all;
  FrameTimes times;
  for (; moves > 0 && all.seconds() < seconds_allowed && app.services().window.push_key("Ctrl+Y");
       --moves) {
    do {
      const bool was_moving = app.board_moving();
      const double time = time_frame(app);
      if (app.board_moving()) {
        times.moving.push_back(time);
      } else if (was_moving) {
        times.resting.push_back(time);
      }
    } while (app.running() && app.moving());
  }
  return times;
}

/// Out and back. Nothing for a board that does not turn.
std::vector<double> time_turning(app::App& app) {
  constexpr int steps_each_way = 52;
  std::vector<double> times;
  for (const char* key : {"Shift+Right", "Shift+Left"}) {
    for (int step = 0; step < steps_each_way && app.services().window.push_key(key); ++step) {
      times.push_back(time_frame(app));
      if (!app.board_moving() && !app.awaiting_game()) return {};
    }
  }
  return times;
}

void print_frames(std::string_view name, std::vector<double> times) {
  if (times.empty()) return;
  std::ranges::sort(times);
  fmt::print("  {:<10} {:>9} {:>9.2f} {:>9.2f} {:>11.2f}\n", name, times.size(),
             times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

/// The heading has the size that the desktop has allowed.
void bench_size(app::App& app, media::WindowSize size, const Info& info,
                const plugin::Line& played) {
  media::Window& window = app.services().window;
  window.resize(size);
  open_with_moves_undone(app, info, played);
  const Point native = window.size() * window.scale();
  fmt::print("  {:<10} {:>9} {:>9} {:>9} {:>11}\n",
             fmt::format("{:.0f}x{:.0f}", native.x, native.y), "frames", "median ms", "99% ms",
             "worst ms");
  const FrameTimes times = time_moves(app, played.moves.size());
  print_frames("alone", times.moving);
  print_frames("resting", times.resting);
  print_frames("turning", time_turning(app));
}

/// Over and over, in every position of the game, until told to stop.
void keep_thinking(plugin::Game& game, const plugin::Line& played, const std::stop_token& stop) {
  const SearchRequest search{.level = game.info().levels.back().id, .book = false};
  for (std::size_t turn = 0; !stop.stop_requested() && !played.moves.empty(); ++turn) {
    game.think(match::shortened(played, turn % played.moves.size()), search, stop, {});
  }
}

}  // namespace

void bench_frames(const Arguments& arguments, const std::filesystem::path& file,
                  const plugin::Line& played) {
  const BenchFolder folder(file);
  auto catalog =
      std::make_unique<plugin::Catalog>(plugin::CatalogSettings{{folder.path()}, folder.path()});
  catalog->scan();
  const Info info = catalog->entries().at(0).info;
  const auto thinker = value_of(catalog->open(info.id));

  const auto renderer =
      arguments.has("--window") ? chosen_renderer(arguments) : media::Renderer::unseen;
  app::App app({folder.path() / "saves", renderer}, std::move(catalog));
  app.login().log_in(value_of(app.services().store.open(profiles::guest_id)));
  app.services().settings.set({.volume_percent = 0});

  bench_size(app, {1280, 800}, info, played);

  open_with_moves_undone(app, info, played);
  std::packaged_task<void(std::stop_token)> task(
      [&](const std::stop_token& stop) { keep_thinking(*thinker, played, stop); });
  auto thought = task.get_future();
  std::jthread thread(std::move(task));
  const auto times = time_moves(app, played.moves.size());
  thread.request_stop();
  thought.get();
  print_frames("thinking", times.moving);

  bench_size(app, {3840, 2160}, info, played);
}

}  // namespace parlor::cli
