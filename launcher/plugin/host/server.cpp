// The host's side of the protocol.
#include "plugin/host/server.hpp"

#include <chrono>
#include <tuple>

#include "plugin/remote/protocol.hpp"

namespace parlor::plugin {
namespace {

class Server {
 public:
  Server(LocalGame& game, const platform::Channel& launcher) : game_(game), launcher_(launcher) {}

  void handle(wire::Decoder call) {
    switch (call.next<Call>()) {
      case Call::status: return forward(call, &LocalGame::status);
      case Call::replay: return replay(call);
      case Call::draw: return forward(call, &LocalGame::draw);
      case Call::react: return forward(call, &LocalGame::react);
      case Call::think: return think(call);
      case Call::explain: return forward(call, &LocalGame::explain);
      case Call::perft: return forward(call, &LocalGame::perft);
      case Call::insight: return forward(call, &LocalGame::insight);
      case Call::meshes: return forward(call, &LocalGame::meshes);
      case Call::asset: return forward(call, &LocalGame::asset);
      case Call::record_formats: return forward(call, &LocalGame::record_formats);
      case Call::read_records: return read_records(call);
      case Call::write_record: return forward(call, &LocalGame::write_record);
      case Call::translations: return forward(call, &LocalGame::translations);
      case Call::stop: return;
    }
  }

  template <class Value>
  void answer(const Value& value) {
    launcher_.send(message(Reply::answer, value));
  }

  template <class Value>
  void answer(const Result<Value>& result) {
    if (result) return answer(*result);
    launcher_.send(message(Reply::refusal, result.reason()));
  }

 private:
  using Clock = std::chrono::steady_clock;

  template <class Answer, class... Arguments>
  void forward(wire::Decoder& call, Answer (LocalGame::*function)(Arguments...)) {
    const auto arguments = call.last<std::tuple<std::decay_t<Arguments>...>>();
    answer(std::apply([&](const auto&... each) { return (game_.*function)(each...); }, arguments));
  }

  /// Shows that work goes on, without flooding the launcher.
  template <class Value>
  void show_progress(const Value& value) {
    if (Clock::now() < quiet_until_) return;
    quiet_until_ = Clock::now() + std::chrono::milliseconds(30);
    launcher_.send(message(Reply::part, value));
  }

  void replay(wire::Decoder& call) {
    const auto [line, onward] = call.last<std::pair<Line, std::vector<std::string>>>();
    answer(game_.replay_aloud(line, onward, [this](std::size_t moves) { show_progress(moves); }));
  }

  /// The launcher says nothing during a search but `stop`, so any news at all ends it.
  void think(wire::Decoder& call) {
    const auto [line, request] = call.last<std::pair<Line, SearchRequest>>();
    quiet_until_ = {};
    const auto show = [this](const Report& report) { show_progress(report); };
    const auto stopped = [this] { return launcher_.has_news(); };
    answer(game_.think_until(line, request, stopped, show));
  }

  void read_records(wire::Decoder& call) {
    answer(game_.read_each_record(call.last<std::string_view>(), [&](const Record& record) {
      launcher_.send(message(Reply::part, record));
    }));
  }

  LocalGame& game_;
  const platform::Channel& launcher_;
  Clock::time_point quiet_until_;
};

}  // namespace

void serve(LocalGame& game, const platform::Channel& launcher) {
  Server server(game, launcher);
  server.answer(game.info());
  Inbox inbox;
  while (inbox.wait(launcher, 2 * most::record_file) == platform::Waited::done) {
    const std::string call = inbox.take();
    server.handle(wire::Decoder(call, 4 * most::record_file));
  }
}

}  // namespace parlor::plugin
