// Flattens layers into the marks that the painter compares and draws.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "media/paint/layer.hpp"
#include "media/pixels.hpp"
#include "media/text/typesetter.hpp"

namespace parlor::media {

/// One shape in native pixels. Text is one line, whose baseline starts at the corner of its box.
struct Mark {
  Shape shape;
  Region bounds;                           ///< It touches nothing outside; clipping is included.
  std::shared_ptr<const Artwork> artwork;  ///< For an image or a stage.
  std::shared_ptr<const Stage> stage;
  std::shared_ptr<const Picture> picture;  ///< For an image, once a Gallery has given it one.
  bool moving = false;                     ///< For a stage: as its layer is.
  std::size_t stage_number = 0;            ///< Which of the Painter's renderers has the stage.

  /// Equal marks give equal pixels, but for what has changed on their stages.
  friend bool operator==(const Mark& a, const Mark& b) {
    return a.bounds == b.bounds && a.shape == b.shape && a.artwork == b.artwork &&
           a.picture == b.picture;
  }
};

using KeyLabels = std::function<std::string(Key)>;

/// The label of that key on a US keyboard.
std::string us_key_label(Key key);

struct Setting {
  Region window;
  float scale = 1;
  Typesetter& typesetter;
  const KeyLabels& key_labels;
};

/// Leaves out whatever cannot be seen. Each layer has an allowance of work, far above what any real
/// picture needs, and the shapes that would exceed it are left out too.
std::vector<Mark> marks_of(std::span<const Layer> layers, const Setting& setting);

}  // namespace parlor::media
