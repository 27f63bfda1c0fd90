// The commands of `parlor engine`, which speaks GTP 2, apart from reading and writing lines.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/protocols/engine_table.hpp"

namespace parlor::cli {

class EngineSession {
 public:
  explicit EngineSession(EngineTable table) : table_(std::move(table)) {}

  /// The whole reply to one line, or nothing for a blank line or a comment. A command that fails
  /// changes nothing.
  std::string respond(std::string_view line);

  bool has_quit() const { return has_quit_; }

 private:
  EngineTable table_;
  bool has_quit_ = false;
};

}  // namespace parlor::cli
