// Writes the opening book, one ply at a time. Run again, it carries on from the file.
#include <chrono>
#include <iostream>
#include <vector>

#include <parlor/data_file.hpp>

#include "../ai/choice.hpp"
#include "layer.hpp"

namespace connect4 {

namespace {

/// The nodes that one ply's won positions share, to make their wins faster once they are proven.
constexpr std::uint64_t hastening_nodes = 100'000'000;

/// A win this near is found at once in play, so the book leaves out it and what follows.
constexpr int near_win_plies = 11;

class BookMaker {
 public:
  explicit BookMaker(std::filesystem::path file)
      : file_(std::move(file)), saved_(parlor::read_data_file<Book::Entry>(file_)) {}

  /// Covers a layer, and returns what the opponent can make of Master's moves in it.
  Layer cover(const Layer& layer, int ply) {
    Layer next;
    std::size_t done = 0;
    for (const auto& [key, game] : layer) {
      auto advice = Book(saved_).find(game);
      if (!advice) advice = work_out(game, hastening_nodes / layer.size());
      if (advice) add_replies(parlor::after(game, advice->move), next);
      if (++done == layer.size() || Clock::now() - last_save_ > std::chrono::seconds(20)) {
        save();
        std::cout << "ply " << ply << ": " << done << " of " << layer.size() << " positions, "
                  << saved_.size() << " in the book, " << nodes_ / 1'000'000 << " M nodes"
                  << std::endl;
      }
    }
    return next;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// The result is always proven. A win is then made faster, or a loss slower, within
  /// `spare_nodes`.
  std::optional<Advice> work_out(const Game& game, std::uint64_t spare_nodes) {
    Choice choice(game);
    Solver solver(table_);
    const int near_win = win_score(game.plies() + near_win_plies);
    choice.test(solver, near_win);
    if (choice.range().low >= near_win) return std::nullopt;

    parlor::Random random(game.key());
    choice.guess(4, random);
    choice.narrow(solver, &Range::decided);
    Solver spare(table_, {.nodes = choice.range().low > 0 ? spare_nodes : 4 * spare_nodes});
    choice.narrow(spare, &Range::exact);
    nodes_ += solver.nodes() + spare.nodes();

    const Advice advice{choice.best().move, {choice.best().range.low, choice.range().high}};
    fresh_.push_back(Book::Entry::of(game, advice));
    return advice;
  }

  void save() {
    saved_.insert(saved_.end(), fresh_.begin(), fresh_.end());
    fresh_.clear();
    std::ranges::sort(saved_, {}, &Book::Entry::key);
    parlor::write_data_file(file_, saved_);
    last_save_ = Clock::now();
  }

  std::filesystem::path file_;
  std::vector<Book::Entry> saved_;
  std::vector<Book::Entry> fresh_;
  Table table_{26};
  std::uint64_t nodes_ = 0;
  Clock::time_point last_save_ = Clock::now();
};

void make_book(const std::filesystem::path& file, int own_plies, int all_plies) {
  BookMaker maker(file);
  // Master's own lines: the even plies are its games as first player, the odd ones as second.
  std::array<Layer, 2> own = first_layers();
  Layer every = own[1];
  for (int ply = 0; ply <= own_plies; ++ply) own[ply % 2] = maker.cover(own[ply % 2], ply);

  // Every position of the first plies, for reviews and for games that Master joins late.
  for (int ply = 2; ply <= all_plies; ++ply) {
    Layer next;
    for (const auto& [key, game] : every) add_replies(game, next);
    every = std::move(next);
    maker.cover(every, ply);
  }
}

}  // namespace

}  // namespace connect4

int main(int count, char** arguments) try {
  if (count != 4 || std::atoi(arguments[2]) <= 0) {
    std::cerr << "usage: connect4_make_book FILE OWN_PLIES ALL_PLIES\n"
                 "Covers Master's own lines to OWN_PLIES, and every position to ALL_PLIES.\n";
    return 2;
  }
  connect4::make_book(arguments[1], std::atoi(arguments[2]), std::atoi(arguments[3]));
} catch (const std::exception& error) {
  std::cerr << "connect4_make_book: " << error.what() << '\n';
  return 1;
}
