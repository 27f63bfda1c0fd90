// Finds the font file for a character, through DirectWrite.
#include "platform/fonts.hpp"

#include <array>
#include <utility>
#include <vector>

#include "platform/windows/system.hpp"

// These need <windows.h> first.
#include <dwrite.h>
#include <wrl/client.h>

namespace parlor::platform {
namespace {

using Microsoft::WRL::ComPtr;
using FontList = std::vector<ComPtr<IDWriteFont>>;

/// The families with which Windows draws its own interface, before all the rest.
constexpr std::array interface_families = {
    L"Segoe UI",     L"Microsoft YaHei UI", L"Yu Gothic UI",  L"Malgun Gothic",
    L"Nirmala UI",   L"Leelawadee UI",      L"Ebrima",        L"Gadugi",
    L"Myanmar Text", L"Segoe UI Symbol",    L"Segoe UI Emoji"};

ComPtr<IDWriteFontCollection> installed_fonts() {
  auto* const create =
      system_function<decltype(::DWriteCreateFactory)>(L"dwrite.dll", "DWriteCreateFactory");
  ComPtr<IDWriteFactory> factory;
  ComPtr<IDWriteFontCollection> fonts;
  if (create != nullptr &&
      SUCCEEDED(create(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                       reinterpret_cast<IUnknown**>(factory.GetAddressOf())))) {
    factory->GetSystemFontCollection(fonts.GetAddressOf(), FALSE);
  }
  return fonts;
}

FontList fonts_by_preference(IDWriteFontCollection& installed, Weight weight,
                             const wchar_t* first_family) {
  constexpr std::array weights = {DWRITE_FONT_WEIGHT_REGULAR, DWRITE_FONT_WEIGHT_MEDIUM,
                                  DWRITE_FONT_WEIGHT_SEMI_BOLD};
  FontList fonts;
  const auto add = [&](UINT32 index) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(installed.GetFontFamily(index, family.GetAddressOf())) &&
        SUCCEEDED(family->GetFirstMatchingFont(weights.at(static_cast<std::size_t>(weight)),
                                               DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                               font.GetAddressOf())) &&
        !font->IsSymbolFont()) {
      fonts.push_back(font);
    }
  };
  const auto add_named = [&](const wchar_t* name) {
    UINT32 index = 0;
    BOOL found = FALSE;
    if (SUCCEEDED(installed.FindFamilyName(name, &index, &found)) && found) add(index);
  };
  add_named(first_family);
  for (const wchar_t* name : interface_families) add_named(name);
  for (UINT32 index = 0; index < installed.GetFontFamilyCount(); ++index) add(index);
  return fonts;
}

/// Fonts of bitmaps, as some colour emoji are, cannot be drawn at every size.
bool has_outlines(IDWriteFontFace& face) {
  for (const UINT32 tag : {DWRITE_MAKE_OPENTYPE_TAG('g', 'l', 'y', 'f'),
                           DWRITE_MAKE_OPENTYPE_TAG('C', 'F', 'F', ' ')}) {
    const void* table = nullptr;
    UINT32 size = 0;
    void* context = nullptr;
    BOOL found = FALSE;
    if (FAILED(face.TryGetFontTable(tag, &table, &size, &context, &found)) || !found) continue;
    face.ReleaseFontTable(context);
    return true;
  }
  return false;
}

std::optional<FontFile> file_if_it_has(IDWriteFont& font, char32_t character) {
  BOOL has = FALSE;
  ComPtr<IDWriteFontFace> face;
  if (FAILED(font.HasCharacter(character, &has)) || !has ||
      FAILED(font.CreateFontFace(face.GetAddressOf())) || !has_outlines(*face.Get())) {
    return std::nullopt;
  }
  UINT32 count = 1;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> local;
  const void* key = nullptr;
  UINT32 key_size = 0;
  std::array<wchar_t, 1024> path{};
  if (FAILED(face->GetFiles(&count, file.GetAddressOf())) ||
      FAILED(file->GetReferenceKey(&key, &key_size)) ||
      FAILED(file->GetLoader(loader.GetAddressOf())) || FAILED(loader.As(&local)) ||
      FAILED(local->GetFilePathFromKey(key, key_size, path.data(), path.size()))) {
    return std::nullopt;
  }
  return FontFile{narrowed(path.data()), static_cast<int>(face->GetIndex())};
}

}  // namespace

struct SystemFonts::Catalogue {
  ComPtr<IDWriteFontCollection> installed = installed_fonts();
  std::array<FontList, 3> by_weight;
  FontList emoji;
};

SystemFonts::SystemFonts() = default;
SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::covering(char32_t character, Weight weight) {
  if (!catalogue_) catalogue_ = std::make_unique<Catalogue>();
  if (!catalogue_->installed) return std::nullopt;
  FontList& fonts = catalogue_->by_weight.at(static_cast<std::size_t>(weight));
  if (fonts.empty()) {
    fonts = fonts_by_preference(*catalogue_->installed.Get(), weight,
                                language_ == "ja" ? L"Yu Gothic UI" : interface_families[0]);
  }
  for (const auto& font : fonts) {
    if (auto file = file_if_it_has(*font.Get(), character)) return file;
  }
  return std::nullopt;
}

std::optional<FontFile> SystemFonts::in_colour(char32_t emoji) {
  if (!catalogue_) catalogue_ = std::make_unique<Catalogue>();
  if (!catalogue_->installed) return std::nullopt;
  FontList& fonts = catalogue_->emoji;
  if (fonts.empty()) {
    fonts = fonts_by_preference(*catalogue_->installed.Get(), Weight::regular, L"Segoe UI Emoji");
  }
  auto file = fonts.empty() ? std::nullopt : file_if_it_has(*fonts.front().Get(), emoji);
  if (file) file->colour = true;
  return file;
}

void SystemFonts::prefer(std::string language, std::string family) {
  language_ = std::move(language);
  family_ = std::move(family);
  if (catalogue_) catalogue_->by_weight = {};
}

}  // namespace parlor::platform
