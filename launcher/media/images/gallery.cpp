#include "media/images/gallery.hpp"

#include <optional>
#include <set>
#include <utility>

#include "media/images/decode_queue.hpp"
#include "media/paint/codecs.hpp"

namespace parlor::media {
namespace {

/// Long enough for a running decoder to spare an image a frame of absence.
constexpr std::chrono::milliseconds wait_for_images{8};

ImageUse use_of(const Shape& image, float scale = 1) {
  return {image.text, ImageSize::of(image.box, scale)};
}

void decode_own(Album& album, std::span<const ImageOrder> orders) {
  for (const ImageOrder& order : orders) {
    Picture picture(order.size.width, order.size.height);
    decode_image(*order.file, picture.pixels());
    album.receive(order, std::move(picture));
  }
}

void decode_in_turn(Album& album, std::span<const ImageOrder> orders, ConfinedDecoder& decoder,
                    const std::stop_token& stop = {}) {
  std::set<std::string> failed;
  for (const ImageOrder& order : orders) {
    if (failed.contains(order.name) || stop.stop_requested()) continue;
    auto decoded = decoder.image(*order.file, order.size, stop);
    if (!decoded) failed.insert(order.name);
    album.receive(order, std::move(decoded));
  }
}

}  // namespace

/// All that is kept for one artwork.
struct Gallery::Wall {
  Album album;
  std::vector<Mark*> marks;  ///< Those that are being furnished.
  std::optional<DecodeQueue> queue;
  std::optional<ConfinedDecoder> decoder;  ///< In place of the queue, without a mailbox.
};

Gallery::Gallery() = default;
Gallery::Gallery(base::Mailbox& mailbox, FaultListener listener, DecoderPlan plan)
    : mailbox_(&mailbox), listener_(std::move(listener)), plan_(std::move(plan)) {}
Gallery::~Gallery() = default;

void Gallery::furnish(std::span<Mark> marks) {
  for (Mark& mark : marks) {
    if (mark.shape.form != Form::image) continue;
    std::unique_ptr<Wall>& wall = walls_[mark.artwork];
    const auto& ahead = mark.artwork->decoded;
    if (!wall) wall = std::make_unique<Wall>(ahead ? *ahead : Album());
    wall->marks.push_back(&mark);
  }
  const auto deadline = std::chrono::steady_clock::now() + wait_for_images;
  incomplete_ = false;
  for (const auto& [owner, wall] : walls_) {
    if (wall->marks.empty()) {
      if (wall->queue) wall->queue->want({});
      continue;
    }
    const std::vector<Mark*> shown = std::exchange(wall->marks, {});
    const Artwork& artwork = *shown.front()->artwork;
    std::vector<ImageUse> uses;
    uses.reserve(shown.size());
    for (const Mark* mark : shown) uses.push_back(use_of(mark->shape));
    if (wall->queue) wall->queue->deliver_to(wall->album);
    decode(*wall, artwork, wall->album.turn_to(uses, artwork), deadline);
    for (Mark* mark : shown) mark->picture = wall->album.picture(use_of(mark->shape));
    if (!wall->album.complete()) {
      incomplete_ = true;
    } else if (!artwork.trusted) {
      tell(wall->album.take_faults());
    }
  }
}

void Gallery::decode(Wall& wall, const Artwork& artwork, std::vector<ImageOrder> orders,
                     std::chrono::steady_clock::time_point deadline) {
  if (orders.empty() && !wall.queue) return;
  if (artwork.trusted) return decode_own(wall.album, orders);
  if (mailbox_ == nullptr) {
    if (!wall.decoder) wall.decoder.emplace(plan_);
    return decode_in_turn(wall.album, orders, *wall.decoder);
  }
  if (!wall.queue) wall.queue.emplace(*mailbox_, plan_);
  const bool urgent = !orders.empty() && orders.front().urgent;
  if (wall.queue->want(std::move(orders)) && urgent) {
    wall.queue->wait_until(deadline);
    wall.queue->deliver_to(wall.album);
  }
}

void Gallery::tell(std::vector<ImageFault> faults) {
  if (faults.empty() || mailbox_ == nullptr) return;
  ++untold_;
  mailbox_->post([this, faults = std::move(faults)] {
    --untold_;
    listener_(faults);
  });
}

void Gallery::drop_unused() {
  std::erase_if(walls_, [](const auto& entry) { return entry.first.expired(); });
}

std::vector<ImageFault> decode_ahead(Artwork& artwork, const Frame& frame, float scale,
                                     const std::stop_token& stop) {
  std::vector<ImageUse> uses;
  for (const Shape& shape : frame.shapes) {
    if (shape.form == Form::image) uses.push_back(use_of(shape, scale));
  }
  if (uses.empty()) return {};
  const auto album = std::make_shared<Album>();
  ConfinedDecoder decoder;
  decode_in_turn(*album, album->turn_to(uses, artwork), decoder, stop);
  artwork.decoded = album;
  return album->take_faults();
}

}  // namespace parlor::media
