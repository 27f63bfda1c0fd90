// Finds the font file for a character, through fontconfig.
#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <span>
#include <utility>

namespace parlor::platform {
namespace {

struct ReleaseFontconfig {
  void operator()(FcConfig* config) const { FcConfigDestroy(config); }
  void operator()(FcFontSet* fonts) const { FcFontSetDestroy(fonts); }
  void operator()(FcPattern* pattern) const { FcPatternDestroy(pattern); }
};
using FontSet = std::unique_ptr<FcFontSet, ReleaseFontconfig>;

const FcChar8* as_fontconfig(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

FontSet fonts_by_preference(FcConfig* config, const char* style,
                            std::initializer_list<std::string> families,
                            const std::string& language) {
  const std::unique_ptr<FcPattern, ReleaseFontconfig> wanted(FcNameParse(as_fontconfig(style)));
  if (!wanted) return nullptr;
  for (const std::string& family : families) {
    FcPatternAddString(wanted.get(), FC_FAMILY, as_fontconfig(family.c_str()));
  }
  if (!language.empty()) FcPatternAddString(wanted.get(), FC_LANG, as_fontconfig(language.c_str()));
  FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  return FontSet(FcFontSort(config, wanted.get(), FcTrue, nullptr, &result));
}

/// `quality` is FC_OUTLINE or FC_COLOR.
std::optional<FontFile> first_that_has(const FontSet& fonts, char32_t character,
                                       const char* quality) {
  if (!fonts) return std::nullopt;
  for (FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
    FcCharSet* characters = nullptr;
    FcBool has_quality = FcFalse;
    FcChar8* path = nullptr;
    int index = 0;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    if (characters == nullptr || FcCharSetHasChar(characters, character) == FcFalse) continue;
    FcPatternGetBool(font, quality, 0, &has_quality);
    FcPatternGetString(font, FC_FILE, 0, &path);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    if (has_quality == FcFalse || path == nullptr) continue;
    return FontFile{reinterpret_cast<const char*>(path), index};
  }
  return std::nullopt;
}

}  // namespace

struct SystemFonts::Catalogue {
  std::unique_ptr<FcConfig, ReleaseFontconfig> config{FcInitLoadConfigAndFonts()};
  std::array<FontSet, 3> by_weight;
  FontSet emoji;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::covering(char32_t character, Weight weight) {
  if (!catalogue_) catalogue_ = std::make_unique<Catalogue>();
  if (!catalogue_->config) return std::nullopt;
  FontSet& fonts = catalogue_->by_weight.at(static_cast<std::size_t>(weight));
  constexpr std::array styles = {":regular:color=false", ":medium:color=false",
                                 ":semibold:color=false"};
  if (!fonts) {
    fonts =
        fonts_by_preference(catalogue_->config.get(), styles.at(static_cast<std::size_t>(weight)),
                            {"Inter", family_, "sans-serif"}, language_);
  }
  return first_that_has(fonts, character, FC_OUTLINE);
}

std::optional<FontFile> SystemFonts::in_colour(char32_t emoji) {
  if (!catalogue_) catalogue_ = std::make_unique<Catalogue>();
  if (!catalogue_->config) return std::nullopt;
  FontSet& fonts = catalogue_->emoji;
  if (!fonts) fonts = fonts_by_preference(catalogue_->config.get(), ":color=true", {"emoji"}, {});
  auto file = first_that_has(fonts, emoji, FC_COLOR);
  if (file) file->colour = true;
  return file;
}

void SystemFonts::prefer(std::string language, std::string family) {
  language_ = std::move(language);
  family_ = std::move(family);
  if (catalogue_) catalogue_->by_weight = {};
}

}  // namespace parlor::platform
