// Keeping the results of scans from one start to the next: a checksum, then wire values.
#include "plugin/catalog/scan_cache.hpp"

#include <functional>
#include <system_error>

#include "platform/files.hpp"
#include "plugin/checks.hpp"
#include "plugin/remote/wire_types.hpp"

namespace parlor::plugin {

template <>
inline constexpr auto wire::members<Scan> =
    std::tuple(&Scan::revision, &Scan::time, &Scan::info, &Scan::reason, &Scan::blame);

namespace {

using ScanList = std::vector<std::pair<std::string, Scan>>;

std::uint64_t cache_checksum(std::string_view bytes, std::uint64_t host_revision) {
  return std::hash<std::string_view>()(bytes) ^ host_revision;
}

}  // namespace

Scans read_scans(const std::filesystem::path& cache, std::uint64_t host_revision) {
  try {
    const std::string bytes = platform::read_file(cache, wire::Decoder::usual_allowance);
    const auto [checksum, body] =
        wire::Decoder(bytes).last<std::pair<std::uint64_t, std::string_view>>();
    if (checksum != cache_checksum(body, host_revision)) return {};
    Scans scans;
    for (auto& scan : wire::Decoder(body).last<ScanList>()) {
      if (scan.second.info) check(*scan.second.info);
      scans.insert(std::move(scan));
    }
    return scans;
  } catch (const std::runtime_error&) {
    return {};
  }
}

void write_scans(const std::filesystem::path& cache, std::uint64_t host_revision,
                 const Scans& scans) {
  ScanList present;
  std::error_code unknown;
  for (const auto& scan : scans) {
    if (std::filesystem::exists(scan.first, unknown))
      present.emplace_back(scan.first.string(), scan.second);
  }
  const std::string body = wire::encode(present);
  try {
    platform::create_folders(cache.parent_path());
    platform::write_atomically(cache, wire::encode(cache_checksum(body, host_revision), body));
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace parlor::plugin
