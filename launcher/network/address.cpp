#include "network/address.hpp"

#include <fmt/format.h>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/number.hpp"

namespace parlor::network {
namespace {

constexpr std::uint16_t mqtt_port = 1883;
constexpr std::uint16_t mqtts_port = 8883;

bool is_host(std::string_view host) {
  constexpr std::size_t longest = 253;
  return !host.empty() && host.size() <= longest &&
         host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:%") == host.npos;
}

/// `text` is in lower case.
std::optional<Endpoint> endpoint_in(std::string_view text, std::uint16_t port) {
  const std::size_t colon = text.rfind(':');
  const bool bare_ipv6 = !text.starts_with('[') && text.find(':') != colon;
  if (colon != text.npos && !bare_ipv6 && !text.ends_with(']')) {
    const auto given = base::number_between<std::uint16_t>(text.substr(colon + 1), 1, 65535);
    if (!given) return std::nullopt;
    port = *given;
    text = text.substr(0, colon);
  }
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (!is_host(text)) return std::nullopt;
  return Endpoint{std::string(text), port};
}

Refusal no_address(std::string_view text) {
  return {
      tr("{text} is not an address. Write a computer's name or number, and then perhaps a "
         "colon and a port from 1 to 65535.",
         arg<"text">(quote(text)))};
}

}  // namespace

std::string Endpoint::text() const {
  const char* scheme = tls ? "mqtts://" : port == mqtts_port ? "mqtt://" : "";
  if (host.find(':') == host.npos) return fmt::format("{}{}:{}", scheme, host, port);
  return fmt::format("{}[{}]:{}", scheme, host, port);
}

Result<Endpoint> read_address(std::string_view text) {
  const auto found = endpoint_in(lower(trim(text)), usual_port);
  if (!found) return no_address(text);
  return *found;
}

Result<Endpoint> read_broker(std::string_view text) {
  const std::string lowered = lower(trim(text, " \t\r\n/"));
  const bool secure = lowered.starts_with("mqtts://");
  const bool has_scheme = secure || lowered.starts_with("mqtt://");
  auto found = endpoint_in(has_scheme ? lowered.substr(lowered.find("//") + 2) : lowered,
                           secure ? mqtts_port : mqtt_port);
  if (!found) return no_address(text);
  found->tls = has_scheme ? secure : found->port == mqtts_port;
  return *found;
}

}  // namespace parlor::network
