#include "match/players/gtp_player.hpp"

#include <chrono>

#include <fmt/format.h>

#include "match/players/gtp.hpp"
#include "match/players/outside_program.hpp"

namespace parlor::match {
namespace {

constexpr std::chrono::seconds gtp_reply_time{20};
constexpr std::chrono::seconds gtp_move_time{1800};

class GtpProgram {
 public:
  explicit GtpProgram(const std::string& command) : command_(command), program_(command) {}

  /// The text of the reply, or the program's refusal.
  Result<std::string> ask(const std::string& request, std::chrono::seconds time = gtp_reply_time) {
    const auto patience = platform::Patience::lasting(time);
    expect_done(program_.send_line(request, patience), request);
    std::string reply;
    for (std::string line; !reply.ends_with("\n\n");) {
      expect_done(program_.read_line(line, patience), request);
      if (reply.empty() && line.empty()) continue;
      reply += line + '\n';
      const bool framed = reply.front() == '=' || reply.front() == '?';
      if (!framed || reply.size() > longest_reply) fail("did not answer in GTP to", request);
    }
    std::string text(trim(std::string_view(reply).substr(1)));
    if (reply.front() == '?') return Refusal{std::move(text)};
    return text;
  }

  std::string demand(const std::string& request, std::chrono::seconds time = gtp_reply_time) {
    const auto reply = ask(request, time);
    if (!reply) fail(fmt::format("answered {} to", quote(reply.reason())), request);
    return *reply;
  }

 private:
  static constexpr std::size_t longest_reply = 1 << 16;

  [[noreturn]] void fail(std::string_view what, const std::string& request) const {
    throw std::runtime_error(fmt::format("The engine `{}` {} `{}`.", command_, what, request));
  }

  void expect_done(platform::Waited waited, const std::string& request) const {
    if (waited == platform::Waited::closed) fail("ended before it answered", request);
    if (waited != platform::Waited::done) fail("took too long to answer", request);
  }

  std::string command_;
  OutsideProgram program_;
};

class GtpPlayer final : public Player {
 public:
  GtpPlayer(plugin::Game& game, const Options& options, const std::string& command)
      : program_(command) {
    // An engine that has only one size need not know the command.
    static_cast<void>(program_.ask(fmt::format("boardsize {}", board_size(game, options))));
    for (const auto& [key, value] : options) program_.demand(fmt::format("set {} {}", key, value));
  }

  void begin(std::uint64_t /*seed*/) override {
    program_.demand("clear_board");
    plies_known_ = 0;
  }

  void ask(const Match& match, Respond respond) override {
    for (; plies_known_ < match.played(); ++plies_known_) tell(match.plies()[plies_known_]);
    ++plies_known_;
    const std::string request = fmt::format("genmove {}", colour_of(match.status().turn));
    const std::string move = program_.demand(request, gtp_move_time);
    respond(lower(move) == "resign" ? Act(Resign{}) : Move{move});
  }

 private:
  /// Some engines need to hear a pass. Others, such as gtp-rhino, have played it and refuse it.
  void tell(const Ply& ply) {
    const std::string request = fmt::format("play {} {}", colour_of(ply.seat), ply.move);
    if (ply.pass) {
      static_cast<void>(program_.ask(request));
    } else {
      program_.demand(request);
    }
  }

  GtpProgram program_;
  std::size_t plies_known_ = 0;
};

}  // namespace

std::unique_ptr<Player> gtp_player(plugin::Game& game, const Options& options,
                                   const std::string& command) {
  return std::make_unique<GtpPlayer>(game, options, command);
}

}  // namespace parlor::match
