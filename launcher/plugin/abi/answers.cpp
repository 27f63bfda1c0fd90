// One call into a game, and what the game hands to `parlor_out` during it.
#include "plugin/abi/answers.hpp"

#include <atomic>
#include <exception>
#include <new>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "plugin/abi/from_abi.hpp"

namespace parlor::plugin {
namespace {

Failure out_of_memory() { return Failure(tr("it ran out of memory")); }

std::string reason_from(const char* text) {
  return base::repaired(text_at(text), most::sentence / 2);
}

class Collector {
 public:
  explicit Collector(const Listeners& listeners) : listeners_(listeners) {}

  parlor_out table() {
    return {.size = sizeof(parlor_out),
            .self = this,
            .refuse = relay<&Collector::refuse>,
            .fail = relay<&Collector::fail>,
            .shape = relay<&Collector::shape>,
            .target = relay<&Collector::target>,
            .sound = relay<&Collector::sound>,
            .stage = relay<&Collector::stage>,
            .model = relay<&Collector::model>,
            .mesh = relay<&Collector::mesh>,
            .reaction = relay<&Collector::reaction>,
            .finding = relay<&Collector::finding>,
            .record = relay<&Collector::record>,
            .bytes = relay<&Collector::bytes>,
            .stopped = stopped,
            .names = relay<&Collector::names>,
            .button = relay<&Collector::button>,
            .clip = relay<&Collector::clip>,
            .reason = relay<&Collector::reason>};
  }

  Answers finish() {
    if (error_) std::rethrow_exception(error_);
    return std::move(answers_);
  }

 private:
  /// No exception may pass through the game, so the first is kept until the call is over.
  template <auto method, class... Arguments>
  static void relay(void* self, Arguments... arguments) {
    Collector& collector = *static_cast<Collector*>(self);
    if (collector.failed_) return;
    try {
      (collector.*method)(arguments...);
    } catch (...) {
      collector.error_ = std::current_exception();
      collector.failed_ = true;
    }
  }

  static int stopped(void* self) {
    const Collector& collector = *static_cast<const Collector*>(self);
    const auto& asked = collector.listeners_.stopped;
    return static_cast<int>(collector.failed_ || (asked && asked()));
  }

  void refuse(const char* reason) { answers_.refusal = reason_from(reason); }

  void fail(const char* reason) {
    if (text_at(reason) == std::bad_alloc().what()) throw out_of_memory();
    throw Failure(tr("it reported an error: {error}", arg<"error">(reason_from(reason))));
  }

  void shape(const parlor_shape* given) {
    auto& shapes = answers_.frame.shapes;
    check_count(shapes.size() + 1, most::shapes, Counted::shapes);
    shapes.push_back(from_abi(sized(given)));
    check_count(points_ += shapes.back().points.size(), most::points, Counted::points);
  }

  void target(const parlor_target* given) {
    check_count(answers_.frame.targets.size() + 1, most::targets, Counted::targets);
    answers_.frame.targets.push_back(from_abi(sized(given)));
  }

  void sound(std::uint32_t cue, float time, float volume) {
    if (cue > PARLOR_CUE_PRIZE) return;  // A game for a later Parlor still plays, more quietly.
    check_count(answers_.frame.sounds.size() + 1, most::sounds, Counted::sounds);
    answers_.frame.sounds.push_back(
        {enum_from_abi<Cue>(cue), std::max(time, 0.0F), std::clamp(volume, 0.0F, 1.0F)});
  }

  void stage(const parlor_stage* given) {
    Stage value = from_abi(sized(given));
    value.models = std::move(answers_.frame.stage.models);
    answers_.frame.stage = std::move(value);
  }

  void model(const parlor_model* given) {
    check_count(answers_.frame.stage.models.size() + 1, most::models, Counted::models);
    answers_.frame.stage.models.push_back(from_abi(sized(given)));
  }

  void mesh(const parlor_vertex* vertices, std::uint32_t vertex_count, const std::uint32_t* indices,
            std::uint32_t index_count) {
    check_count(answers_.meshes.size() + 1, most::meshes, Counted::meshes);
    Mesh& added = answers_.meshes.emplace_back();
    for (const auto& vertex : items(vertices, vertex_count, most::vertices, Counted::vertices)) {
      added.vertices.push_back(from_abi(vertex));
    }
    const auto corners = items(indices, index_count, 3 * most::triangles, Counted::indices);
    added.indices.assign(corners.begin(), corners.end());
  }

  void reaction(const parlor_reaction* given) { answers_.reaction = from_abi(sized(given)); }

  void finding(const parlor_finding* given) {
    if (listeners_.finding) listeners_.finding(from_abi(sized(given)));
  }

  void record(const parlor_record* given) {
    if (listeners_.record) listeners_.record(from_abi(sized(given)));
  }

  void bytes(const void* data, std::size_t count) {
    const auto given =
        items(static_cast<const char*>(data), count, most::record_file, Counted::bytes);
    check_count(answers_.bytes.size() + count, most::record_file, Counted::bytes);
    answers_.bytes.append(given.begin(), given.end());
  }

  void names(const char* shown, const char* spoken) {
    check_count(answers_.names.size() + 1, most::moves, Counted::listed_words);
    check(answers_.names.emplace_back(
        MoveNames{std::string(text_at(shown)), std::string(text_at(spoken))}));
  }

  void button(const parlor_button* given) {
    check_count(answers_.frame.buttons.size() + 1, most::buttons, Counted::buttons);
    answers_.frame.buttons.push_back(from_abi(sized(given)));
  }

  void clip(const char* sound, float time, float volume) {
    check_count(answers_.frame.clips.size() + 1, most::sounds, Counted::sounds);
    answers_.frame.clips.push_back(
        {std::string(text_at(sound)), std::max(time, 0.0F), std::clamp(volume, 0.0F, 1.0F)});
  }

  void reason(const char* kind, const char* sentence, const char* marks) {
    answers_.reason = {std::string(text_at(kind)), std::string(text_at(sentence)),
                       words(text_at(marks))};
  }

  const Listeners& listeners_;
  Answers answers_;
  std::size_t points_ = 0;
  std::exception_ptr error_;
  std::atomic<bool> failed_ = false;
};

}  // namespace

Failure current_failure() {
  try {
    throw;
  } catch (const Failure& failure) {
    return failure;
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception& error) {
    return Failure(tr("it threw an exception: {error}", arg<"error">(reason_from(error.what()))));
  } catch (...) {
    return Failure(tr("it threw an exception"));
  }
}

Answers ask(const std::function<void(const parlor_out*)>& call, const Listeners& listeners) {
  Collector collector(listeners);
  const parlor_out out = collector.table();
  try {
    call(&out);
  } catch (...) {
    throw current_failure();
  }
  return collector.finish();
}

}  // namespace parlor::plugin
