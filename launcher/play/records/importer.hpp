// Brings records into a profile's history, reading them off the main thread.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "play/room.hpp"

namespace parlor::play {

/// A file, or text that was pasted or dropped.
using RecordSource = std::variant<std::filesystem::path, std::string>;

/// What one source gave.
struct Haul {
  std::vector<profiles::SavedGame> games;
  std::vector<std::string> problems;
};

class Importer {
 public:
  /// Records are taken for the game that makes most sense of them; `likely_game` wins a tie.
  /// `finished` is called whenever the last source that was under way is done.
  Importer(const Room& room, std::string likely_game, std::function<void()> finished);

  /// Also while another source is under way.
  void read(RecordSource source);
  /// The games that have been kept by now stay.
  void cancel() { worker_.cancel(); }

  bool working() const { return under_way_ > 0; }
  std::size_t found() const { return found_; }
  std::size_t kept() const { return kept_; }
  /// Whole sentences, each naming its file if there is one.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  void keep(std::shared_ptr<Haul> haul, std::size_t from);

  Room room_;
  std::string likely_game_;
  std::function<void()> finished_;
  int under_way_ = 0;
  std::size_t found_ = 0;
  std::size_t kept_ = 0;
  std::vector<std::string> problems_;
  base::Worker worker_;
};

}  // namespace parlor::play
