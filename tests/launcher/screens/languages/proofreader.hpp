// Finds what is wrong with the words in a frame: left in English, cut off, or run into something.
#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include <parlor/text.hpp>

#include "base/customs.hpp"
#include "media/paint/layer.hpp"
#include "media/text/typesetter.hpp"

namespace parlor::test {

/// The pseudo-language has no plain letters, so any word of them is English. Moves, paths, and the
/// names of formats and of a key are not words.
inline bool has_english(std::string text) {
  constexpr std::string_view chopsticks_position = "1,2/1,1 second";
  if (const auto at = text.find(chopsticks_position); at != std::string::npos)
    text.erase(at, chopsticks_position.size());
  const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  return std::ranges::any_of(words(text), [&](const std::string& word) {
    // Among other words it is Chopsticks' notation, and alone the name that a move is shown by.
    if (word != text && word.find("bump") != std::string::npos) return false;
    const auto run = std::ranges::search_n(word, 3, true, {}, is_small);
    return !run.empty() && word.find_first_of("/\\0123456789\"") == std::string::npos &&
           std::ranges::none_of(std::array{"Parlor", "Shift"}, [&](const char* name) {
             return word.find(name) != std::string::npos;
           });
  });
}

class Proofreader {
 public:
  Proofreader(media::Typesetter& typesetter, Rect window)
      : typesetter_(typesetter), window_(window) {}

  /// Of all that can be read: a dialog hides what was drawn before its backdrop.
  std::set<std::string> faults_in(const std::vector<media::Layer>& layers) {
    for (const media::Layer& layer : layers) {
      if (layer.artwork != media::launcher_artwork()) continue;
      for (const Shape& shape : layer.frame->shapes) add(shape, layer.clip);
    }
    for (auto one = inks_.begin(); one != inks_.end(); ++one) {
      for (auto other = inks_.begin(); other != one; ++other) {
        if (meet(one->box, other->box)) fault("overlaps \"" + other->text + '"', one->text);
      }
      for (const Rect plate : plates_) {
        if (meet(one->box, plate) && !holds(plate, one->box)) fault("crosses an edge", one->text);
      }
    }
    return faults_;
  }

 private:
  struct Ink {
    std::string text;
    Rect box;
  };

  static constexpr float leeway = 1.5F;

  static bool meet(Rect a, Rect b) { return !a.inset(leeway).overlap(b).empty(); }
  static bool holds(Rect outer, Rect inner) {
    return outer.x <= inner.x + leeway && outer.right() >= inner.right() - leeway &&
           outer.y <= inner.y + leeway && outer.bottom() >= inner.bottom() - leeway;
  }

  void fault(const std::string& what, const std::string& text) {
    faults_.insert('"' + base::without_isolation(text) + "\" " + base::without_isolation(what));
  }

  void add(const Shape& shape, Rect clip) {
    constexpr float smallest_plate = 16;
    if (shape.form == Form::box && shape.box == window_) {
      inks_.clear();
      plates_.clear();
      faults_.clear();
    } else if (shape.form == Form::text) {
      add_text(shape, clip);
    } else if (shape.form == Form::image ||
               (shape.form == Form::box && shape.paint.blur == 0 &&
                std::min(shape.box.w, shape.box.h) >= smallest_plate)) {
      plates_.push_back(shape.box.overlap(clip));
    }
  }

  void add_text(const Shape& shape, Rect clip) {
    const auto& [size, weight, align, wrap] = shape.style;
    const Rect box = shape.box;
    const auto lines = wrap ? typesetter_.wrap(shape.text, shape.style, box.w)
                            : std::vector{typesetter_.shorten(shape.text, shape.style, box.w)};
    if (!wrap && lines[0] != shape.text) fault("is cut short", shape.text);
    const bool is_path = shape.text.find_first_of("/\\") != std::string::npos;
    if (wrap && !is_path && typesetter_.parts_word(shape.text, shape.style, box.w)) {
      fault("has a word broken", shape.text);
    }
    float middle = wrap ? box.y + size * media::line_spacing / 2 : box.center().y;
    for (const std::string& line : lines) {
      const float width = typesetter_.width(line, shape.style);
      const float share = align == Align::left ? 0 : align == Align::right ? 1 : 0.5F;
      const Rect ink{box.x + (box.w - width) * share, middle - size / 2, width, size};
      // What scrolls may lie above or below its area.
      const Rect room = clip == window_ ? clip : Rect{clip.x, ink.y, clip.w, ink.h};
      if (!holds(room, ink)) fault("is cut off", shape.text);
      inks_.push_back({shape.text, ink.overlap(clip)});
      middle += size * media::line_spacing;
    }
  }

  media::Typesetter& typesetter_;
  Rect window_;
  std::vector<Ink> inks_;
  std::vector<Rect> plates_;  ///< Surfaces and icons, which words lie wholly on or wholly off.
  std::set<std::string> faults_;
};

}  // namespace parlor::test
