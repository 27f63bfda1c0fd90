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

  /// What there is to paint.
  struct Work {
    std::vector<Region> sharp;
    std::vector<Region> rough;  ///< In a StageDraft, as far as the last stage.
    int reduction = 1;          ///< The draft's.
  };

  Work plan(std::vector<Region> damage, bool continues);
  void paint_draft(const Work& work);
  /// The background, and the marks over it.
  void repaint(Pixels target, Region region, std::span<const Mark> marks, int reduction);
  void draw(Pixels target, Region region, std::span<const Mark> marks, int reduction);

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
