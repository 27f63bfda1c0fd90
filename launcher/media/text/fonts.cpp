// Sets a line of text word by word. Words are measured and drawn once, and then come from caches.
#include "media/text/fonts.hpp"

#include <hb.h>
#include <uniwidth.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include <parlor/utf8.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace parlor::media {
namespace {

constexpr std::size_t most_faces = 32;
/// In bytes. Longer words are drawn in parts, which bounds the size of a mask.
constexpr std::size_t longest_word = 64;

/// Digits and punctuation count as Latin, and so are shaped with the Latin letters beside them.
hb_script_t script_of(char32_t character) {
  if (character < 0x370) return HB_SCRIPT_LATIN;
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
  return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? HB_SCRIPT_LATIN : script;
}

/// The marks that set the direction of other characters, and are not drawn.
bool only_steers(char32_t code) {
  return code == 0x61c || code == 0x200e || code == 0x200f || (code >= 0x2066 && code <= 0x2069);
}

/// A picture by default, as the wide signs are, or by the selector U+FE0F after it.
bool is_emoji(const base::Character& character) {
  const char32_t code = character.base;
  return (code >= 0x1f000 && code < 0x1fb00) ||
         (code >= 0x2300 && code < 0x2c00 && uc_width(code, "UTF-8") == 2) ||
         character.bytes.find("\ufe0f") != std::string_view::npos;
}

bool is_space(const SetLine::Piece& piece) { return piece.word.text == " "; }

/// From the order of the text to the order on the screen: each stretch that lies at some depth or
/// deeper is turned round, the deepest first.
void reorder(std::vector<SetLine::Piece>& pieces) {
  if (pieces.empty()) return;
  const Depth deepest = std::ranges::max_element(pieces, {}, &SetLine::Piece::depth)->depth;
  for (Depth depth = deepest; depth > 0; --depth) {
    const auto is_inside = [&](const SetLine::Piece& piece) { return piece.depth >= depth; };
    for (auto end = pieces.begin(); end != pieces.end();) {
      const auto first = std::find_if(end, pieces.end(), is_inside);
      end = std::find_if_not(first, pieces.end(), is_inside);
      std::reverse(first, end);
    }
  }
}

std::string key_of(const SetLine::Piece& piece, int size) {
  const std::array<std::uintptr_t, 3> numbers = {
      reinterpret_cast<std::uintptr_t>(piece.face), static_cast<std::uintptr_t>(size),
      static_cast<std::uintptr_t>(piece.word.right_to_left)};
  return std::string(reinterpret_cast<const char*>(numbers.data()), sizeof numbers) +
         piece.word.text;
}

/// Blending in sRGB thins light letters on a dark ground, so their edges get extra weight.
void lay_mask(Pixels target, Region clip, Region place, const Mask& mask, Color color) {
  const auto boost = static_cast<std::uint32_t>(24 + 110 * color.brightness());
  const std::uint32_t opacity = color.a + color.a / 128;
  const Pixel ink = opaque_bits | pixel_of(color);
  const Region shown = place.overlap(clip);
  for (int y = shown.top; y < shown.bottom; ++y) {
    const std::uint8_t* coverage =
        &mask.coverage[static_cast<std::size_t>(y - place.top) * mask.width];
    const Pixel* colours =
        mask.colours.empty() ? nullptr : &mask.colours[coverage - mask.coverage.data()];
    Pixel* const row = target.row(y);
    for (int x = shown.left; x < shown.right; ++x) {
      const std::uint32_t plain = coverage[x - place.left] + coverage[x - place.left] / 128;
      const std::uint32_t weight = plain + (plain * (256 - plain) * boost >> 16);
      row[x] =
          mix(row[x], colours != nullptr ? colours[x - place.left] : ink, weight * opacity >> 8);
    }
  }
}

}  // namespace

Fonts::TtfHold::TtfHold() {
  if (TTF_Init() != 0) throw sdl_error("cannot start the text library");
}
Fonts::TtfHold::~TtfHold() { TTF_Quit(); }

Fonts::Fonts(std::string inter_folder) : inter_folder_(std::move(inter_folder)) {}

Face* Fonts::open(const platform::FontFile& file) {
  if (faces_.size() >= most_faces && !faces_.contains(file)) return nullptr;
  Face& face = faces_.try_emplace(file, file).first->second;
  return face.usable() ? &face : nullptr;
}

Face* Fonts::main_face(Weight weight) {
  std::optional<Face*>& face = main_faces_.at(static_cast<std::size_t>(weight));
  if (!face) {
    constexpr std::array names = {"/Inter-Regular.otf", "/Inter-Medium.otf", "/Inter-SemiBold.otf"};
    face = open({inter_folder_ + names.at(static_cast<std::size_t>(weight))});
    if (const auto other = *face ? std::nullopt : system_.covering('a', weight))
      face = open(*other);
  }
  return *face;
}

/// A character that no font has gets the main font's sign for that. Null only without any font.
Face* Fonts::face_for(const base::Character& character, Weight weight) {
  Face* const main = main_face(weight);
  if (const auto file = is_emoji(character) ? system_.in_colour(character.base) : std::nullopt) {
    if (Face* const coloured = open(*file)) return coloured;
  }
  if (main == nullptr || character.base < 0x7f || main->has(character.base)) return main;
  const auto file = system_.covering(character.base, weight);
  Face* const fallback = file ? open(*file) : nullptr;
  return fallback != nullptr ? fallback : main;
}

void Fonts::set_language(const TextLanguage& language) {
  right_to_left_ = language.right_to_left;
  system_.prefer(language.tag, language.family);
  lines_.clear();
}

bool Fonts::can_draw(std::string_view text) {
  return std::ranges::all_of(base::characters_of(text), [this](const base::Character& character) {
    const Face* const face = face_for(character, Weight::regular);
    return face != nullptr && face->has(character.base);
  });
}

/// The pieces are in the order of the text, and not yet measured.
SetLine Fonts::split(std::string_view line, Weight weight) {
  const std::vector<base::Character> characters = base::characters_of(line);
  const Directions directions = directions_of(characters, right_to_left_);
  std::vector<SetLine::Piece> pieces;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    auto [bytes, base] = characters[at];
    const Depth depth = directions.characters[at];
    const auto offset = static_cast<std::size_t>(bytes.data() - line.data());
    if (only_steers(base)) continue;
    const bool blank = base == ' ' || base::is_control(base);
    if (blank) bytes = " ";
    if (base == utf8::replacement) bytes = "\ufffd";
    Face* const face = face_for({bytes, blank ? ' ' : base}, weight);
    if (face == nullptr) continue;
    const hb_script_t script = script_of(base);
    const SetLine::Piece* last = pieces.empty() ? nullptr : &pieces.back();
    if (blank || last == nullptr || is_space(*last) || last->face != face || last->depth != depth ||
        last->word.script != script || last->word.text.size() >= longest_word) {
      pieces.push_back({{"", script, runs_backwards(depth)}, face, offset, depth});
    }
    pieces.back().word.text += bytes;
  }
  return {std::move(pieces), directions.line};
}

SetLine Fonts::compose(std::string_view line, Weight weight) {
  SetLine set = split(line, weight);
  reorder(set.pieces);
  for (SetLine::Piece& piece : set.pieces) {
    piece.x = set.width;
    piece.width = widths_.get(
        key_of(piece, 0), [&] { return piece.face->width(piece.word); }, [](float) { return 0; });
    set.width += piece.width;
  }
  return set;
}

const SetLine& Fonts::set(std::string_view line, Weight weight) {
  return lines_.get(
      std::string(line) + static_cast<char>(weight), [&] { return compose(line, weight); },
      [&](const SetLine& set) { return line.size() + set.pieces.size() * sizeof(SetLine::Piece); });
}

void Fonts::draw(Pixels target, Region clip, std::string_view line, Point start,
                 const TextStyle& style, Color color) {
  const int eighths = static_cast<int>(std::lround(style.size * 8));
  const float size = static_cast<float>(eighths) / 8;
  float drift = 0;
  for (const SetLine::Piece& piece : set(line, style.weight).pieces) {
    if (is_space(piece)) continue;
    // Words start on whole pixels. Leaning each the way of the last keeps the spaces even.
    const float exact = start.x + piece.x * style.size;
    const Rect room{std::round(exact + std::clamp(drift, -0.6F, 0.6F)), start.y,
                    piece.width * style.size, 0};
    drift = room.x - exact;
    const Region reach = Region::covering(room.inset(-size, -2 * size));
    if (reach.overlap(clip).empty()) continue;
    const Mask& mask = masks_.get(
        key_of(piece, eighths), [&] { return piece.face->render(piece.word, size); },
        [](const Mask& made) {
          return made.coverage.size() + made.colours.size() * sizeof(Pixel);
        });
    const int left = Region::nearest(room).left;
    const int top = Region::nearest(room).top - mask.baseline;
    lay_mask(target, clip.overlap(reach), {left, top, left + mask.width, top + mask.height}, mask,
             color);
  }
}

}  // namespace parlor::media
