// Brings records into a profile's history, reading them off the main thread.
#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "play/records/haul.hpp"
#include "play/room.hpp"

namespace parlor::play {

class Importer {
 public:
  /// Records are taken for the game that makes most sense of them; `likely_game` wins a tie.
  /// `finished` is called whenever the last source that was under way is done.
  Importer(const Room& room, std::string likely_game, std::function<void()> finished);
  ~Importer();

  /// Also while another source is under way.
  void read(RecordSource source);
  /// The games that have been kept by now stay.
  void cancel() { worker_.cancel(); }

  bool working() const { return !hauls_.empty(); }
  std::size_t found() const { return found_; }
  /// Those that are new, and on the disk.
  std::size_t kept() const { return kept_; }
  /// Those that the history had already.
  std::size_t known() const { return known_; }
  /// Errors and warnings, as whole sentences that name their file if there is one.
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  void arrive(Haul& haul);
  void keep_share(Haul& haul);
  void count_saved(Haul& haul);
  void finish(Haul& haul);

  Room room_;
  std::string likely_game_;
  std::function<void()> finished_;
  std::list<std::shared_ptr<Haul>> hauls_;  ///< Those under way.
  std::size_t found_ = 0;
  std::size_t kept_ = 0;
  std::size_t known_ = 0;
  std::vector<std::string> problems_;
  base::Worker worker_;
};

}  // namespace parlor::play
