#include "ai/network.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>

namespace chess {

static_assert(std::endian::native == std::endian::little);

std::unique_ptr<const Network> read_network(std::span<const std::byte> bytes) {
  if (bytes.size() != sizeof(Network)) {
    throw std::runtime_error("the chess network is missing or has the wrong size");
  }
  auto network = std::make_unique<Network>();
  std::memcpy(network.get(), bytes.data(), bytes.size());
  return network;
}

}  // namespace chess
