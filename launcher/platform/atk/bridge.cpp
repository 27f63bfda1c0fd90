// Serves the window's tree to AT-SPI through atk-bridge, from a thread of its own, so that a reader
// gets its answers while the window sleeps or paints.
#include <atk-bridge.h>

#include <chrono>
#include <future>
#include <map>
#include <thread>
#include <utility>

#include "platform/atk/entry.hpp"
#include "platform/atk/keys.hpp"
#include "platform/atk/object_tree.hpp"

namespace parlor::platform::atk {
namespace {

/// ATK asks its toolkit for these through functions that take no data.
struct Toolkit {
  AtkObject* root = nullptr;
  std::map<guint, std::pair<AtkKeySnoopFunc, gpointer>> key_listeners;
  guint last_listener = 0;
};

Toolkit& toolkit() {
  static Toolkit only;
  return only;
}

void become_toolkit(AtkObject* root) {
  toolkit().root = root;
  auto* const table = ATK_UTIL_CLASS(g_type_class_ref(ATK_TYPE_UTIL));
  table->get_root = [] { return toolkit().root; };
  table->get_toolkit_name = [] { return "Parlor"; };
  table->get_toolkit_version = [] { return PARLOR_VERSION; };
  table->add_key_event_listener = [](AtkKeySnoopFunc listener, gpointer data) {
    toolkit().key_listeners[++toolkit().last_listener] = {listener, data};
    return toolkit().last_listener;
  };
  table->remove_key_event_listener = [](guint id) { toolkit().key_listeners.erase(id); };
}

bool is_taken(const KeyStroke& stroke) {
  std::string text;
  AtkKeyEventStruct event = key_event(stroke, text);
  bool taken = false;
  for (const auto& [id, listener] : std::map(toolkit().key_listeners)) {
    taken = listener.first(&event, listener.second) != 0 || taken;
  }
  return taken;
}

/// Tasks run on the main loop's thread, in the order given.
void post(std::function<void()> task) {
  using Task = std::function<void()>;
  g_idle_add_full(
      G_PRIORITY_DEFAULT,
      [](gpointer held) {
        (*static_cast<Task*>(held))();
        return G_SOURCE_REMOVE;
      },
      std::make_unique<Task>(std::move(task)).release(),
      [](gpointer held) { delete static_cast<Task*>(held); });
}

class Bridge final : public ScreenReader {
 public:
  explicit Bridge(Asking ask) : tree_(std::move(ask)), thread_([this] { serve(); }) {}
  Bridge(const Bridge&) = delete;
  Bridge& operator=(const Bridge&) = delete;

  ~Bridge() override {
    post([this] { closing_ = true; });
    thread_.join();
  }

  void show(AccessibleTree tree) override {
    post([this, shown = std::move(tree)] { tree_.update(shown); });
  }

  void announce(std::string words) override {
    post([this, said = std::move(words)] { tree_.announce(said); });
  }

  // A reader that hangs must not take the keyboard with it.
  bool offer(const KeyStroke& stroke) override {
    constexpr std::chrono::milliseconds patience{250};
    if (answer_.valid() && answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return false;
    }
    const auto promise = std::make_shared<std::promise<bool>>();
    answer_ = promise->get_future();
    post([promise, stroke] { promise->set_value(is_taken(stroke)); });
    return answer_.wait_for(patience) == std::future_status::ready && answer_.get();
  }

 private:
  void serve() {
    become_toolkit(tree_.application());
    atk_bridge_adaptor_init(nullptr, nullptr);
    while (!closing_) g_main_context_iteration(nullptr, TRUE);
    atk_bridge_adaptor_cleanup();
  }

  ObjectTree tree_;
  std::future<bool> answer_;  ///< To the last key, while it is overdue.
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace
}  // namespace parlor::platform::atk

parlor::platform::ScreenReader* parlor_atk_bridge(parlor::platform::ScreenReader::Asking&& ask) {
  return std::make_unique<parlor::platform::atk::Bridge>(std::move(ask)).release();
}
