// Follows Master's lines against every reply, and prints how hard it is to prove a move wherever
// the book is silent. Each proof starts from an empty table, which is the worst case.
#include <iostream>

#include <parlor/data_file.hpp>

#include "../ai/choice.hpp"
#include "layer.hpp"

namespace connect4 {

namespace {

void audit(const Book& book, std::size_t most_per_ply) {
  parlor::Random random(1);
  Table table(Table::min_bits);
  std::array<Layer, 2> layers = first_layers();
  std::cout << "ply\tpositions\tvisited\tin book\tmean nodes\tmost nodes\n";
  for (int ply = 0; ply < cell_count; ++ply) {
    const Layer layer = std::exchange(layers[ply % 2], {});
    std::size_t visited = 0;
    std::size_t in_book = 0;
    std::uint64_t all_nodes = 0;
    std::uint64_t most_nodes = 0;
    for (const auto& [key, game] : layer) {
      if (random.below(layer.size()) >= most_per_ply) continue;
      ++visited;
      if (const auto advice = book.find(game)) {
        ++in_book;
        add_replies(parlor::after(game, advice->move), layers[ply % 2]);
        continue;
      }
      Choice choice(game);
      choice.guess(4, random);
      if (!choice.range().decided()) table.clear();
      Solver solver(table);
      choice.narrow(solver, &Range::decided);
      all_nodes += solver.nodes();
      most_nodes = std::max(most_nodes, solver.nodes());
      add_replies(parlor::after(game, choice.best().move), layers[ply % 2]);
    }
    std::cout << ply << '\t' << layer.size() << '\t' << visited << '\t' << in_book << '\t'
              << all_nodes / std::max<std::size_t>(visited - in_book, 1) << '\t' << most_nodes
              << std::endl;
  }
}

}  // namespace

}  // namespace connect4

int main(int count, char** arguments) try {
  if (count != 3 || std::atoi(arguments[2]) <= 0) {
    std::cerr << "usage: connect4_audit BOOK POSITIONS\n"
                 "A ply with more than POSITIONS positions is sampled.\n";
    return 2;
  }
  const auto entries = parlor::read_data_file<connect4::Book::Entry>(arguments[1]);
  if (entries.empty()) throw std::runtime_error(std::string("no book in ") + arguments[1]);
  connect4::audit(connect4::Book(entries), std::atoi(arguments[2]));
} catch (const std::exception& error) {
  std::cerr << "connect4_audit: " << error.what() << '\n';
  return 1;
}
