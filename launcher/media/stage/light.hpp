// How a stage's one light colours a surface.
#pragma once

#include <algorithm>

#include <parlor/frame.hpp>

#include "media/stage/lanes.hpp"

namespace parlor::media::stage {

/// The light on one model. Diffuse light is worked out at each vertex, and the highlight, which is
/// too sharp for that, at each pixel.
class Lighting {
 public:
  struct Lit {
    Lanes color;
    Lanes glint;
  };

  Lighting(const Stage& stage, const Model& model)
      : eye_(direction(stage.eye)),
        light_(normalized(direction(stage.light))),
        paint_(channels(model.color) * (1.0F / 255 / 255)),
        ambient_(std::clamp(stage.ambient, 0.0F, 1.0F)),
        glow_(std::clamp(model.glow, 0.0F, 1.0F)),
        gloss_(std::clamp(model.gloss, 0.0F, 1.0F)) {}

  Lit at(Lanes position, Lanes normal, Color color) const {
    const Lanes to_eye = normalized(eye_ - position);
    Lanes glint = (normal - normalized(light_ + to_eye)) * blend(0.9F, 3.2F, gloss_);
    glint[3] = 0.7F * gloss_;
    return {shaded(channels(color) * paint_, brightness(normal, to_eye)), glint};
  }

 private:
  /// The light wraps a little past the horizon, and ambient light fades where a surface turns from
  /// the eye, which outlines one shape against another of the same colour.
  float brightness(Lanes normal, Lanes to_eye) const {
    const float direct = std::max(0.0F, 0.2F + 0.8F * dot(normal, light_));
    const float turned = 1 - std::max(0.0F, dot(normal, to_eye));
    const float lit = ambient_ * (1 - 0.4F * turned * turned) + (1 - ambient_) * direct;
    return blend(lit, 1.0F, glow_);
  }

  /// Shade deepens a colour's hue, as light that has bounced does; plain darkening looks grey.
  static Lanes shaded(Lanes paint, float brightness) {
    const Lanes hue = paint / std::max({paint[0], paint[1], paint[2], 1e-3F});
    Lanes color = paint * brightness * (1 - (1 - hue) * (0.7F * (1 - brightness)));
    color[3] = 1;
    return color * (255 * paint[3]);
  }

  Lanes eye_;
  Lanes light_;
  Lanes paint_;
  float ambient_;
  float glow_;
  float gloss_;
};

}  // namespace parlor::media::stage
