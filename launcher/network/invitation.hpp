// What one person tells another, so that their computers can meet.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "network/address.hpp"

namespace parlor::network {

inline constexpr std::chrono::days invitation_life{7};

/// Twelve signs of five random bits each, and one that catches any one wrong sign, or any two that
/// have changed places.
class Code {
 public:
  static Code random();
  /// In any case, and with any spaces and dashes.
  static Result<Code> read(std::string_view text);

  /// "7K3M-QX9D-2HWRA".
  const std::string& text() const { return text_; }

 private:
  explicit Code(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

struct Invitation {
  Code code;
  std::optional<Endpoint> broker;

  /// "CODE", or "CODE@BROKER".
  std::string text() const;
  static Result<Invitation> read(std::string_view text);
};

}  // namespace parlor::network
