// Documents as cereal archives.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profiles/storage/envelope.hpp"

namespace parlor::profiles {

/// Defined for SavedGame, PlayLog and the files' documents in documents.hpp.
template <class Document>
std::string encode(const Document& document);

/// The lowest version that can hold it, which is the one that `encode` uses.
template <class Document>
Format format_of(const Document& document);

/// The bytes of a file that holds it. Throws std::system_error if there would be too many.
template <class Document>
std::string sealed(FileKind kind, const Document& document) {
  return seal(kind, encode(document), format_of(document));
}

/// Nothing if the archive is malformed or holds a value out of range. Safe on any bytes: memory
/// grows with what has been read, never with a length that the archive claims.
template <class Document>
std::optional<Document> decode(std::string_view archive);

}  // namespace parlor::profiles
