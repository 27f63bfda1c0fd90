// A frame, placed in the window.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <parlor/frame.hpp>

namespace parlor::media {

class Album;

/// What a frame's images and models refer to. Pictures are cached by the artwork's identity, so
/// keep one for as long as its game is loaded.
struct Artwork {
  std::vector<Mesh> meshes;
  /// The bytes of the SVG or PNG of that name; empty when there is none. The main thread calls
  /// it while painting, so it must not block. An exception counts as no image.
  std::function<std::string(const std::string& name)> image;
  /// Part of the launcher. Other images are decoded in a confined process.
  bool trusted = false;
  /// What has been decoded beforehand, if anything: see `decode_ahead`.
  std::shared_ptr<const Album> decoded;
};

/// The launcher's own art. An image's name is that of its file in assets/ without ".svg": "parlor",
/// "undo", "chevron-down". The icons are white, for the shape's colour to tint.
std::shared_ptr<const Artwork> launcher_artwork();

/// Lengths are in logical pixels.
struct Layer {
  std::shared_ptr<const Frame> frame;
  Point origin;  ///< Where the frame's (0, 0) is in the window.
  Rect clip;     ///< The part of the window that it may draw on; Rect{} for all of it.
  std::shared_ptr<const Artwork> artwork;
  /// Another frame follows soon, so on a large screen what changes on its stage may be coarse.
  bool moving = false;
};

}  // namespace parlor::media
