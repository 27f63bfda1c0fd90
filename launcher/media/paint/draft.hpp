// A smaller picture, in which the moving part of a large stage is painted and then enlarged.
#pragma once

#include <span>

#include "media/paint/marks.hpp"
#include "media/pixels.hpp"

namespace parlor::media {

class StageDraft {
 public:
  /// How many times smaller the draft of a stage with those bounds is: 1 if it needs none, and at
  /// most 4.
  static int reduction_for(Region stage);

  /// Gives the picture, in which to paint `regions` of the target, reduced.
  Pixels begin(Pixels target, std::span<const Region> regions, int reduction);
  /// One of those regions, once all are painted.
  void enlarge(Pixels target, Region region) const;

 private:
  Picture picture_;
  int reduction_ = 1;
};

/// The mark as it is in a picture `times` smaller.
Mark reduced(Mark mark, int times);

}  // namespace parlor::media
