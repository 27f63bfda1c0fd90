// The command that trains the network.
#include <exception>
#include <iostream>

#include <parlor/text.hpp>

#include "tools/school.hpp"

int main(int count, char** arguments) try {
  const int rounds = count == 3 ? parlor::number(arguments[2]).value_or(0) : 0;
  if (rounds < 1) {
    std::cerr << "usage: chess-train FOLDER ROUNDS\n";
    return 2;
  }
  chess::train({.folder = arguments[1], .rounds = rounds}, std::cerr);
} catch (const std::exception& error) {
  std::cerr << "chess-train: " << error.what() << '\n';
  return 1;
}
