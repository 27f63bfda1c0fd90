// A UCI engine that answers as it is told to.
#pragma once

#include <string>

#include "launcher/plugin/workbench.hpp"

namespace parlor::test {

class FakeEngine {
 public:
  /// A program of that name on the bench. It has a line of `replies` for each `go`, however often
  /// it is started: a move and perhaps a score, or crash, quit, hang, chatter or ponder.
  FakeEngine(const Workbench& bench, const std::string& replies, const std::string& name = "fake")
      : file_(bench.put(name, script)), heard_(bench.put(name + ".heard", "")) {
    bench.put(name + ".replies", replies + "\n");
    permissions(file_, std::filesystem::perms::owner_exec, std::filesystem::perm_options::add);
  }

  std::string path() const { return file_; }
  /// Every line that it has been sent.
  std::string heard() const { return bytes_of(heard_); }

 private:
  static constexpr const char* script = R"(#!/bin/sh
ulimit -c 0
while read -r line; do
  echo "$line" >>"$0.heard"
  case $line in
    uci) printf '%s\r\n' 'Fake, ready to play' 'id name Fake 1.0' '' \
      'option name Threads type spin default 2 min 1 max 8' \
      'option name OwnBook type check default true' \
      'option name Skill Level type spin default 20 min 0 max 20' uciok ;;
    isready) echo readyok ;;
    stop) [ "$move" = ponder ] && echo 'bestmove a7a6' ;;
    go*)
      read -r move score <"$0.replies"
      sed -i 1d "$0.replies"
      case $move in
        crash) kill -SEGV $$ ;;
        quit) exit ;;
        chatter) yes 'info depth 1' ;;
        hang | ponder) ;;
        *) echo "info depth 3 score ${score:-cp 0} pv $move"; echo "bestmove $move" ;;
      esac ;;
  esac
done
)";

  std::filesystem::path file_;
  std::filesystem::path heard_;
};

}  // namespace parlor::test
