// Turns layers into pixels. Needs no window.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "media/paint/layer.hpp"
#include "media/paint/marks.hpp"
#include "media/pixels.hpp"
#include "media/text/typesetter.hpp"

namespace parlor::media {

class Gallery;

class Painter {
 public:
  explicit Painter(KeyLabels key_labels = us_key_label);
  ~Painter();

  /// Paints with `scale` native pixels to the logical one, and returns the regions that it touched.
  /// Given the same `target` as last time, it relies on finding its last picture there. Without a
  /// gallery it uses one of its own, and waits for every image.
  std::vector<Region> paint(Pixels target, float scale, Color background,
                            std::span<const Layer> layers, Gallery* gallery = nullptr);
  /// The last picture is gone from the target, so the next must be painted whole.
  void forget() { target_ = {}; }

  Typesetter& typesetter() { return typesetter_; }

 private:
  struct Tools;

  void repaint(Region region);
  void draw(const Mark& mark, Region clip);

  KeyLabels key_labels_;
  Typesetter typesetter_;
  std::unique_ptr<Tools> tools_;
  Pixels target_;
  Color background_;
  std::vector<Mark> marks_;
};

/// One picture of the layers, `size` logical pixels large.
Picture paint_picture(Point size, float scale, Color background, std::span<const Layer> layers);

}  // namespace parlor::media
