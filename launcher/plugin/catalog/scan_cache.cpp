// Keeping the results of scans from one start to the next: a checksum, then wire values.
#include "plugin/catalog/scan_cache.hpp"

#include <functional>
#include <set>
#include <system_error>

#include "platform/files.hpp"
#include "plugin/checks.hpp"
#include "plugin/remote/wire_types.hpp"
#include "plugin/shelf.hpp"

namespace parlor::plugin {

template <>
inline constexpr auto wire::members<Scan> =
    std::tuple(&Scan::revision, &Scan::time, &Scan::info, &Scan::reason, &Scan::blame);

namespace {

using ScanList = std::vector<std::pair<std::string, Scan>>;

Shelf shelf_of(const std::filesystem::path& cache) { return Shelf(cache.string() + "-words"); }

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
    const Shelf shelf = shelf_of(cache);
    for (auto& [file, scan] : wire::Decoder(body).last<ScanList>()) {
      if (scan.info) check(*scan.info);
      if (scan.info && !shelf.holds(scan.info->traits.translations)) continue;
      scans.emplace(file, std::move(scan));
    }
    return scans;
  } catch (const std::runtime_error&) {
    return {};
  }
}

void write_scans(const std::filesystem::path& cache, std::uint64_t host_revision,
                 const Scans& scans) {
  const Shelf shelf = shelf_of(cache);
  ScanList present;
  std::set<std::filesystem::path> in_use;
  try {
    for (auto [file, scan] : scans) {
      if (std::error_code unknown; !exists(file, unknown)) continue;
      if (scan.info) {
        shelf.store(scan.info->traits.translations);
        for (const Translation& stored : scan.info->traits.translations)
          in_use.emplace(stored.file);
      }
      present.emplace_back(file.string(), std::move(scan));
    }
    const std::string body = wire::encode(present);
    platform::create_folders(cache.parent_path());
    platform::write_atomically(cache, wire::encode(cache_checksum(body, host_revision), body));
    shelf.keep_only(in_use);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace parlor::plugin
