// Finds the font file for a character, through fontconfig.
#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <span>

namespace parlor::platform {
namespace {

struct ReleaseFontconfig {
  void operator()(FcConfig* config) const { FcConfigDestroy(config); }
  void operator()(FcFontSet* fonts) const { FcFontSetDestroy(fonts); }
  void operator()(FcPattern* pattern) const { FcPatternDestroy(pattern); }
};
using FontSet = std::unique_ptr<FcFontSet, ReleaseFontconfig>;

FontSet fonts_by_preference(FcConfig* config, Weight weight) {
  constexpr std::array names = {"Inter,sans\\-serif:regular:color=false",
                                "Inter,sans\\-serif:medium:color=false",
                                "Inter,sans\\-serif:semibold:color=false"};
  const std::unique_ptr<FcPattern, ReleaseFontconfig> wanted(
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

struct SystemFonts::Catalogue {
  std::unique_ptr<FcConfig, ReleaseFontconfig> config{FcInitLoadConfigAndFonts()};
  std::array<FontSet, 3> by_weight;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::covering(char32_t character, Weight weight) {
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

}  // namespace parlor::platform
