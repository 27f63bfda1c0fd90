// The conformance suite notices each kind of fault, in a game that otherwise passes.
#include "plugin/conformance/conformance.hpp"

#include <parlor/text.hpp>

#include "launcher/plugin/workbench.hpp"
#include "plugin/abi/local_game.hpp"

using namespace parlor;
using namespace parlor::plugin;
using namespace parlor::test;

namespace {

/// Nim, with its answers spoilt in one way.
class Spoilt final : public Game {
 public:
  explicit Spoilt(std::string fault) : fault_(std::move(fault)), info_(nim_.info()) {
    if (fault_ == "diagram") info_.picture.moves = "4";
  }

  const Info& info() const override { return info_; }

  Result<Status> status(const Line& line) override {
    auto status = nim_.status(fault_ == "endless" ? Line{} : line);
    if (status && fault_ == "twins") status->legal.emplace_back("1");
    if (status && fault_ == "position") status->position = "10 first";
    if (status && fault_ == "spelling" && status->move == "2") status->move = "two";
    if (status && (fault_ == "namesakes" || fault_ == "renamed")) {
      for (const std::string& move : status->legal) {
        status->names.push_back({fault_ == "renamed" ? "take " + move : "take"});
      }
    }
    return status;
  }

  Result<Replay> replay(const Line& line, const std::vector<std::string>& onward) override {
    return nim_.replay(line, onward);
  }

  Frame draw(const Line& line, const View& view) override {
    Frame frame = nim_.draw(line, view);
    if (fault_ == "target") frame.targets.pop_back();
    if (fault_ == "restless") frame.again = true;
    if (fault_ == "fickle") frame.shapes.back().radius = static_cast<float>(++calls_);
    if (fault_ == "lost" || fault_ == "torn") {
      frame.shapes.push_back({.form = Form::image, .box = {0, 0, 9, 9}, .text = fault_});
    }
    return frame;
  }

  /// Every move takes a second click, which the suite must find.
  Reaction react(const Line& /*line*/, const View& view, const Event& event) override {
    return view.selection == event.target ? Reaction::play(event.target)
                                          : Reaction::select(event.target);
  }

  Report think(const Line& line, const SearchRequest& request, std::stop_token /*stop*/,
               const Progress& /*progress*/) override {
    if (fault_ == "deaf" && request.purpose == Purpose::solve) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    const auto legal = nim_.status(line)->legal;
    static std::size_t searches = 0;
    return {.line = {legal[fault_ == "seedless" ? ++searches % legal.size() : 0]}};
  }

  std::uint64_t perft(const Line& line, int depth) override {
    return nim_.perft(line, depth) + (fault_ == "perft" ? 1 : 0);
  }

  std::vector<Mesh> meshes() override { return {}; }
  std::optional<Reason> explain(const Line& line, const Case<std::string>& asked) override {
    return nim_.explain(line, asked);
  }
  std::string asset(const std::string& name) override { return name == "torn" ? "<sv" : ""; }
  std::vector<Choice> record_formats() override { return {{"txt", "Moves"}}; }

  Result<std::optional<std::vector<Record>>> read_records(std::string_view data) override {
    return std::vector<Record>{{.moves = words(data.substr(fault_ == "record" ? 1 : 0))}};
  }

  Result<std::string> write_record(const std::string& /*format*/, const Record& record) override {
    if (!record.options.empty()) return Refusal{"Only the usual game can be written."};
    return join(record.moves);
  }

 private:
  LocalGame nim_{nim_file};
  std::string fault_;
  Info info_;
  int calls_ = 0;
};

std::vector<std::string> breaches_of(const std::string& fault) {
  const Effort effort{.games = 4,
                      .positions = 20,
                      .stop_time = std::chrono::milliseconds(fault == "deaf" ? 10 : 60'000)};
  const auto judge_image = [](std::string_view /*file*/, Rect /*box*/) {
    return Refusal{"it is broken"};
  };
  std::vector<std::string> found;
  for (const auto& [rule, breach] :
       check_conformance([&] { return std::make_unique<Spoilt>(fault); }, judge_image, effort)) {
    if (breach) found.push_back(breach->what);
  }
  return found;
}

}  // namespace

TEST_CASE("a sound game breaks no rule") { CHECK(breaches_of("none").empty()); }

TEST_CASE("each fault breaks a rule that names it") {
  using Case = std::pair<std::string, std::string>;
  const auto [fault, complaint] = GENERATE(
      Case{"endless", "has not ended"}, Case{"twins", "one name"},
      Case{"position", "reads back as another"}, Case{"spelling", "is played as \"two\""},
      Case{"namesakes", "are shown as \"take\""}, Case{"renamed", "other names once"},
      Case{"fickle", "different pictures"}, Case{"perft", "perft 2 is"},
      Case{"record", "its txt reads back"}, Case{"target", "no clicks on targets lead to 3"},
      Case{"restless", "could never sleep"}, Case{"diagram", "the diagram of"},
      Case{"lost", "it has no image \"lost\""},
      Case{"torn", "\"torn\" cannot be shown: it is broken"}, Case{"seedless", "with the seed"},
      Case{"deaf", "after it was told to stop"});
  CHECK_THAT(join(breaches_of(fault), "\n"), mentions(complaint));
}
