// Finds the font file for a character, through fontconfig.
#include "media/text/font_files.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <span>
#include <utility>

#include "media/sdl.hpp"

namespace parlor::media {
namespace {

using FontSet = Owned<FcFontSet, FcFontSetDestroy>;

FontSet fonts_by_preference(FcConfig* config, Weight weight) {
  constexpr std::array names = {"Inter,sans\\-serif:regular:color=false",
                                "Inter,sans\\-serif:medium:color=false",
                                "Inter,sans\\-serif:semibold:color=false"};
  const Owned<FcPattern, FcPatternDestroy> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>(names.at(static_cast<std::size_t>(weight)))));
  if (!wanted) return nullptr;
  FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  return FontSet(FcFontSort(config, wanted.get(), FcTrue, nullptr, &result));
}

/// Fonts of bitmaps, as colour emoji are, cannot be drawn at every size.
std::optional<FontFile> file_if_it_has(FcPattern* font, char32_t character) {
  FcCharSet* characters = nullptr;
  FcBool outline = FcFalse;
  FcChar8* path = nullptr;
  int index = 0;
  FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
  if (characters == nullptr || FcCharSetHasChar(characters, character) == FcFalse) return {};
  FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
  FcPatternGetString(font, FC_FILE, 0, &path);
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  if (outline == FcFalse || path == nullptr) return {};
  return FontFile{reinterpret_cast<const char*>(path), index};
}

}  // namespace

struct FontFiles::Catalogue {
  Owned<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
  std::array<FontSet, 3> by_weight;
};

FontFiles::FontFiles(std::string inter_folder) : inter_folder_(std::move(inter_folder)) {}
FontFiles::~FontFiles() = default;

FontFile FontFiles::inter(Weight weight) const {
  constexpr std::array names = {"/Inter-Regular.otf", "/Inter-Medium.otf", "/Inter-SemiBold.otf"};
  return {inter_folder_ + names.at(static_cast<std::size_t>(weight))};
}

std::optional<FontFile> FontFiles::covering(char32_t character, Weight weight) {
  if (!catalogue_) catalogue_ = std::make_unique<Catalogue>();
  if (!catalogue_->config) return std::nullopt;
  FontSet& fonts = catalogue_->by_weight.at(static_cast<std::size_t>(weight));
  if (!fonts) fonts = fonts_by_preference(catalogue_->config.get(), weight);
  if (!fonts) return std::nullopt;
  for (FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
    if (auto file = file_if_it_has(font, character)) return file;
  }
  return std::nullopt;
}

}  // namespace parlor::media
