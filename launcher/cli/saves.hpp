// The saves folder, for subcommands.
#pragma once

#include "cli/command.hpp"
#include "profiles/household/store.hpp"

namespace parlor::cli {

/// The store that --saves names. When it goes, it prints its notices on standard error, so declare
/// it before the profiles that it opens. A write that fails is for the command itself to report.
class Saves {
 public:
  explicit Saves(const Arguments& arguments) : store_(arguments.folders().saves) {}
  Saves(const Saves&) = delete;
  Saves& operator=(const Saves&) = delete;
  ~Saves();

  const profiles::Store* operator->() const { return &store_; }

  /// Asks for the guardian PIN if one is set, and throws unless it is given.
  std::optional<profiles::Approval> approval() const;

 private:
  profiles::Store store_;
};

}  // namespace parlor::cli
