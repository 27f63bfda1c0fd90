// Documents as cereal archives.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::profiles {

/// Defined for SavedGame, PlayLog and the files' documents in documents.hpp.
template <class Document>
std::string encode(const Document& document);

/// Nothing if the archive is malformed or holds a value out of range. Safe on any bytes: memory
/// grows with what has been read, never with a length that the archive claims.
template <class Document>
std::optional<Document> decode(std::string_view archive);

}  // namespace parlor::profiles
