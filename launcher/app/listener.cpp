#include "app/listener.hpp"

#include <utility>

#include "base/language.hpp"

namespace parlor::app {

void Listener::await() {
  watch_ = std::jthread([this](const std::stop_token& stop) {
    if (platform::await_assistive_technology(stop)) services_.mailbox.post([this] { connect(); });
  });
}

void Listener::connect() {
  auto reader = platform::connect_screen_reader([this](platform::ReaderRequest request) {
    services_.mailbox.post([this, wish = std::move(request)] { asked_(wish); });
  });
  if (reader) return adopt(std::move(*reader));
  services_.toasts.add({screens::Tone::warning, reader.reason()});
}

void Listener::adopt(std::unique_ptr<platform::ScreenReader> reader) {
  reader_ = std::move(reader);
  services_.voice.listen();
  services_.window.offer_keys_to([this](const auto& stroke) { return reader_->offer(stroke); });
}

void Listener::tell(const ui::Ui& ui) {
  if (!reader_) return;
  const media::Window& window = services_.window;
  platform::AccessibleTree tree = ui.accessible_tree();
  const Rect place = window.place();
  const float unit = place.w / window.size().x;
  for (platform::AccessibleNode& node : tree.nodes) {
    node.box = {node.box.x * unit, node.box.y * unit, node.box.w * unit, node.box.h * unit};
  }
  tree.nodes.front().box = place;
  tree.active = window.has_keyboard();
  tree.language = base::spoken_language()->tag();
  if (tree != told_) reader_->show(told_ = std::move(tree));
  for (std::string& words : services_.voice.take()) reader_->announce(std::move(words));
}

}  // namespace parlor::app
