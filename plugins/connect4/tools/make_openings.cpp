// Writes the table of openings. Run again, it carries on from the file.
#include <chrono>
#include <iostream>
#include <vector>

#include <parlor/data_file.hpp>

#include "../ai/openings.hpp"
#include "layer.hpp"
#include "settle.hpp"

namespace connect4 {

namespace {

constexpr int shared_table_bits = 27;  // 2 GB
constexpr auto time_between_saves = std::chrono::seconds(20);

class OpeningsMaker {
 public:
  OpeningsMaker(std::filesystem::path file, const Book& book)
      : file_(std::move(file)), bytes_(read_or_begin(file_)), openings_(bytes_) {
    layers_[0].emplace(Game{}.key(), Game{});
    for (int ply = 0; ply <= Openings::last_ply; ++ply) {
      for (const auto& [key, game] : layers_[ply]) add_replies(game, layers_[ply + 1]);
    }
    for (const Layer& layer : layers_) {
      for (const auto& [key, game] : layer) {
        if (const auto advice = book.find(game)) remember(game, *advice);
        if (const auto advice = openings_.find(game)) remember(game, *advice);
      }
    }
  }

  /// The last ply is nearly all the work, since the solver remembers it for the earlier ones.
  void make() {
    for (int ply = Openings::last_ply; ply >= 0; --ply) {
      std::size_t done = 0;
      for (const auto& [key, game] : layers_[ply]) {
        if (!openings_.find(game)) work_out(game);
        if (++done == layers_[ply].size() || Clock::now() - last_save_ > time_between_saves) {
          parlor::write_data_file(file_, bytes_);
          last_save_ = Clock::now();
          std::cout << "ply " << ply << ": " << done << " of " << layers_[ply].size()
                    << " positions, " << settler_.nodes() / 1'000'000 << " M nodes" << std::endl;
        }
      }
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  static std::vector<std::byte> read_or_begin(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) return std::vector<std::byte>(Openings::file_size());
    return parlor::read_data_file<std::byte>(file);
  }

  void work_out(const Game& game) {
    const Advice advice = settler_.settle(game);
    Openings::record(bytes_, game, advice);
    remember(game, advice);
  }

  /// Tells the solver of a position, and of the one that its move leads to.
  void remember(const Game& game, Advice advice) {
    remember(game, advice.range);
    if (advice.range.high >= 0) remember(parlor::after(game, advice.move), -advice.range);
  }

  /// As the costliest kind of entry, which the searches' own do not push out.
  void remember(const Game& game, Range range) {
    if (game.outcome().over()) return;
    const Table::Slot slot = table_.slot(Node::of(game));
    slot.keep(range.within(slot.find()), std::numeric_limits<std::uint64_t>::max());
  }

  std::filesystem::path file_;
  std::vector<std::byte> bytes_;
  Openings openings_;
  /// One more than the table holds, since the book reaches further.
  std::array<Layer, Openings::last_ply + 2> layers_;
  Table table_{shared_table_bits};
  Settler settler_{table_};
  Clock::time_point last_save_ = Clock::now();
};

}  // namespace

}  // namespace connect4

int main(int count, char** arguments) try {
  if (count != 3) {
    std::cerr << "usage: connect4_make_openings FILE BOOK\n"
                 "Proves what FILE lacks, and saves it every 20 seconds.\n";
    return 2;
  }
  const auto entries = parlor::read_data_file<connect4::Book::Entry>(arguments[2]);
  if (entries.empty()) throw std::runtime_error(std::string("no book in ") + arguments[2]);
  connect4::OpeningsMaker(arguments[1], connect4::Book(entries)).make();
} catch (const std::exception& error) {
  std::cerr << "connect4_make_openings: " << error.what() << '\n';
  return 1;
}
