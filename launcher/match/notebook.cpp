#include "match/notebook.hpp"

#include <algorithm>
#include <utility>

#include <parlor/random.hpp>

namespace parlor::match {

std::uint64_t key_of(const Info& info, const plugin::Line& line) {
  Options options = line.options;
  for (const Option& option : info.options) options.try_emplace(option.id, option.preset);
  std::uint64_t key = 0;
  const auto add = [&](std::string_view text) {
    key = mix(key + text.size() + 1);
    for (const unsigned char byte : text) key = mix(key ^ byte);
  };
  for (const auto& [id, value] : options) {
    add(id);
    add(value);
  }
  add(line.position);
  for (const std::string& move : line.moves) add(move);
  return key;
}

const Notebook::Page* Notebook::page(std::uint64_t key) const {
  for (const auto* pages : {&newer_, &older_}) {
    if (const auto found = pages->find(key); found != pages->end()) return &found->second;
  }
  return nullptr;
}

void Notebook::keep(std::uint64_t key, Page page) {
  constexpr std::size_t most_pages = 10'000;
  if (newer_.size() >= most_pages) older_ = std::exchange(newer_, {});
  newer_[key] = std::move(page);
}

std::optional<Assessment> Notebook::find(std::uint64_t key, Effort least) const {
  const std::lock_guard lock(mutex_);
  const Page* known = page(key);
  if (known == nullptr) return std::nullopt;
  const Assessment& found = known->found;
  const bool final =
      found.proof == Proof::draw || (found.proof != Proof::none && found.distance >= 0);
  return final || known->effort >= least ? std::optional(found) : std::nullopt;
}

Assessment Notebook::write(std::uint64_t key, Assessment found, Effort effort) {
  const std::lock_guard lock(mutex_);
  if (const Page* known = page(key)) {
    const auto worth = [](const Assessment& of, Effort spent) {
      return std::pair(of.proof != Proof::none, spent);
    };
    if (worth(known->found, known->effort) >= worth(found, effort)) found = known->found;
    effort = std::max(effort, known->effort);
  }
  keep(key, {found, effort});
  return found;
}

void Notebook::stand_by(std::uint64_t key, Assessment told) {
  const std::lock_guard lock(mutex_);
  keep(key, {std::move(told), full_effort});
}

}  // namespace parlor::match
