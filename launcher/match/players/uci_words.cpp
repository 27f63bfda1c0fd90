#include "match/players/uci_words.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "base/number.hpp"

namespace parlor::match {
namespace {

std::optional<int> number_after(const std::vector<std::string>& line, std::string_view key) {
  constexpr int largest = 1'000'000;
  const auto found = std::ranges::find(line, key);
  if (line.end() - found < 2) return std::nullopt;
  return base::number_between(found[1], -largest, largest);
}

}  // namespace

std::string uci_field(const std::vector<std::string>& line, std::string_view key,
                      std::initializer_list<std::string_view> ends) {
  const auto found = std::ranges::find(line, key);
  if (found == line.end()) return {};
  return join({found + 1, std::find_first_of(found + 1, line.end(), ends.begin(), ends.end())});
}

UciOption UciOption::read(const std::vector<std::string>& line) {
  const auto field = [&](std::string_view key) {
    return uci_field(line, key, {"type", "default", "min", "max", "var"});
  };
  return {uci_field(line, "name", {"type"}), field("type"), number<long long>(field("min")),
          number<long long>(field("max"))};
}

bool UciOption::accepts(const std::string& value) const {
  if (type == "check") return value == "true" || value == "false";
  if (type != "spin") return value.find_first_of("\r\n") == std::string::npos;
  const auto count = number<long long>(value);
  return count && *count >= least.value_or(*count) && *count <= most.value_or(*count);
}

bool read_uci_info(const std::vector<std::string>& line, plugin::Report& report) {
  // The lead, in hundredths of a pawn, that is worth about 73% of the points.
  constexpr float scale = 160;
  if (std::ranges::count(line, "string") > 0) return false;
  if (number_after(line, "multipv").value_or(1) != 1) return false;
  report.depth = number_after(line, "depth").value_or(report.depth);
  if (const auto lead = number_after(line, "cp")) {
    report.proof = Proof::none;
    report.distance = -1;
    report.chance = chance_of(static_cast<float>(*lead), scale);
    return true;
  }
  const auto moves = number_after(line, "mate");
  if (!moves) return false;
  report.proof = *moves > 0 ? Proof::win : Proof::loss;
  report.distance = *moves > 0 ? 2 * *moves - 1 : -2 * *moves;
  report.chance = chance_of(report.proof);
  return true;
}

}  // namespace parlor::match
