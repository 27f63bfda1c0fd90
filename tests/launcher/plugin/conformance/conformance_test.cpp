// The conformance suite notices each kind of fault, in a game that otherwise passes.
#include "plugin/conformance/conformance.hpp"

#include <parlor/chance.hpp>
#include <parlor/text.hpp>

#include "launcher/base/mo_file.hpp"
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
    if (fault_ == "silent" || fault_ == "garbled") info_.traits.sounds = {fault_};
    if (fault_ == "unanswered") info_.lessons = {{.title = "Take"}};
    if (fault_ == "misanswered") info_.lessons = {{.title = "Take", .answers = "1 4"}};
    if (fault_ == "none") info_.lessons = {{.title = "Take", .answers = "1 2"}};
    if (fault_ == "undealt") info_.options.push_back(seed_option());
    const std::string german = *mo_file({{"Take {count}", fault_ == "odd" ? "{Zahl}" : "{count}"}});
    info_.traits.translations = {
        {"de", std::make_shared<std::string>(german.substr(fault_ == "cut" ? 1 : 0))}};
    info_.traits.rolls = fault_ == "diceless" || fault_ == "loaded";
    info_.traits.one_player = fault_ == "unsolved";
  }

  const Info& info() const override { return info_; }

  Result<Status> status(const Line& line) override {
    auto status = nim_.status(fault_ == "endless" ? Line{} : undealt(line));
    if (status && fault_ == "loaded")
      status->weights.assign(status->legal.size(), line.position.empty() ? 1 : 2);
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
    return nim_.replay(undealt(line), onward);
  }

  Frame draw(const Line& line, const View& view) override {
    Frame frame = nim_.draw(undealt(line), view);
    if (fault_ == "target" || fault_ == "button") frame.targets.pop_back();
    if (fault_ == "button" || fault_ == "buttons") frame.buttons = {{"3", "Three"}};
    if (fault_ == "buttons") frame.buttons.push_back({"3", "All"});
    if (fault_ == "unheard") frame.clips = {{"bang.wav"}};
    if (fault_ == "pointless") {
      for (Target& target : frame.targets) target.id += "x";
    }
    if (fault_ == "restless") frame.again = true;
    if (fault_ == "fickle") frame.shapes.back().radius = static_cast<float>(++calls_);
    if (fault_ == "lost" || fault_ == "torn") {
      frame.shapes.push_back({.form = Form::image, .box = {0, 0, 9, 9}, .text = fault_});
    }
    return frame;
  }

  /// Every move takes a second click, which the suite must find.
  Reaction react(const Line& /*line*/, const View& view, const Event& event) override {
    return view.selection == event.target ? Reaction::play(event.target.substr(0, 1))
                                          : Reaction::select(event.target);
  }

  Report think(const Line& line, const SearchRequest& request, std::stop_token /*stop*/,
               const Progress& /*progress*/) override {
    if (fault_ == "deaf" && request.purpose == Purpose::solve) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    if (fault_ == "slow" && request.level == "medium") {
      std::this_thread::sleep_for(std::chrono::milliseconds(60));
    }
    const auto legal = nim_.status(undealt(line))->legal;
    if (fault_ == "unsolved") return {.line = {legal[0]}, .proof = Proof::win, .distance = 1};
    static std::size_t searches = 0;
    return {.line = {legal[fault_ == "seedless" ? ++searches % legal.size() : 0]}};
  }

  std::uint64_t perft(const Line& line, int depth) override {
    return nim_.perft(undealt(line), depth) + (fault_ == "perft" ? 1 : 0);
  }

  std::vector<Mesh> meshes() override { return {}; }
  std::optional<Reason> explain(const Line& /*line*/, const Case<std::string>& /*asked*/) override {
    if (fault_ == "wavering") return Reason{"count", std::to_string(++calls_)};
    return Reason{
        "count", fault_ == "mute" ? "" : "Count them.", {fault_ == "astray" ? "z9" : "1"}};
  }
  std::string asset(const std::string& name) override {
    return name == "torn" || name == "garbled" ? "<sv" : "";
  }
  std::vector<Choice> record_formats() override { return {{"txt", "Moves"}}; }

  Result<std::optional<std::vector<Record>>> read_records(std::string_view data) override {
    return std::vector<Record>{{.moves = words(data.substr(fault_ == "record" ? 1 : 0))}};
  }

  Result<std::string> write_record(const std::string& /*format*/, const Record& record) override {
    if (!record.options.empty()) return Refusal{"Only the usual game can be written."};
    return join(record.moves);
  }

 private:
  static Line undealt(Line line) {
    line.options.erase(PARLOR_SEED_OPTION);
    return line;
  }

  LocalGame nim_{nim_file};
  std::string fault_;
  Info info_;
  int calls_ = 0;
};

struct Remarks {
  std::string breaches;
  std::string warnings;
};

Remarks remarks_on(const std::string& fault, Facilities facilities = {}) {
  using Milliseconds = std::chrono::milliseconds;
  const Effort effort{.games = 4,
                      .positions = 20,
                      .stop_time = Milliseconds(fault == "deaf" ? 10 : 60'000),
                      .slow_move = Milliseconds(fault == "slow" ? 50 : 60'000)};
  facilities.open = [&] { return std::make_unique<Spoilt>(fault); };
  facilities.judge_image = [](auto /*file*/, Rect /*box*/) { return Refusal{"it is broken"}; };
  facilities.judge_sound = [](auto /*file*/) { return Refusal{"it is noise"}; };
  Remarks found;
  for (const Conformity& conformity : check_conformance(facilities, effort)) {
    if (conformity.breach) found.breaches += conformity.breach->what + "\n";
    for (const Breach& warning : conformity.warnings) found.warnings += warning.what + "\n";
  }
  return found;
}

}  // namespace

TEST_CASE("a sound game breaks no rule") {
  const Remarks remarks = remarks_on("none");
  INFO(remarks.breaches << remarks.warnings);
  CHECK(remarks.breaches.empty());
  CHECK(remarks.warnings.empty());
}

TEST_CASE("a rule's progress rises from nothing to nearly all") {
  std::vector<float> shares;
  remarks_on("none", {.advanced = [&](std::string_view rule, float share) {
               if (rule == "draw lists are sound") shares.push_back(share);
             }});
  CHECK(std::ranges::is_sorted(shares));
  CHECK(std::pair(shares.at(0), shares.back()) == std::pair(0.0F, 0.95F));
}

TEST_CASE("what is allowed but probably a mistake is warned of") {
  using Doubt = std::pair<std::string, std::string>;
  const auto [fault, warning] =
      GENERATE(Doubt{"slow", "the level medium is slow"},
               Doubt{"undealt", "all give the same start"}, Doubt{"diceless", "no roll was due"},
               Doubt{"button", "only a button leads to 3"}, Doubt{"pointless", "shows nothing"});
  CHECK_THAT(remarks_on(fault).warnings, mentions(warning));
}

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
      Case{"deaf", "after it was told to stop"}, Case{"loaded", "reads back as another"},
      Case{"buttons", "two buttons have the id"}, Case{"unheard", "not among its WAV assets"},
      Case{"silent", "it has no sound"}, Case{"garbled", "cannot be played: it is noise"},
      Case{"unanswered", "has no answer"}, Case{"misanswered", "the answer \"4\" of the lesson"},
      Case{"unsolved", "does not solve it"}, Case{"wavering", "different reasons"},
      Case{"cut", "\"de\" is damaged"}, Case{"odd", "a strange placeholder"},
      Case{"mute", "has no sentence"}, Case{"astray", "marks \"z9\", which is no target"});
  CHECK_THAT(remarks_on(fault).breaches, mentions(complaint));
}
