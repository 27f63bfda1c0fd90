// An Info as the C table that points into it.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "parlor/abi.h"
#include "parlor/info.hpp"
#include "parlor/text.hpp"

namespace parlor::detail {

template <class List>
std::uint32_t count_of(const List& list) {
  return static_cast<std::uint32_t>(list.size());
}

class InfoTable {
 public:
  explicit InfoTable(Info info) : info_(std::move(info)), needs_(join(info_.needs)) {
    for (const Option& option : info_.options) add(option);
    for (const Level& level : info_.levels) {
      levels_.push_back({level.id.c_str(), level.name.c_str(), level.rating, level.perfect});
    }
    for (const auto& [key, target, description] : info_.bindings) {
      bindings_.push_back({static_cast<std::uint32_t>(key), target.c_str(), description.c_str()});
    }
    for (const Page& page : info_.pages) {
      pages_.push_back({page.title.c_str(), page.text.c_str(), diagram(page.diagram)});
    }
    for (const Prize& prize : info_.prizes) {
      prizes_.push_back({prize.id.c_str(), prize.name.c_str(), prize.description.c_str()});
    }
    for (const Lesson& lesson : info_.lessons) {
      lessons_.push_back({{lesson.title.c_str(), lesson.text.c_str(), diagram(lesson.diagram)},
                          lesson.answers.c_str(),
                          lesson.praise.c_str()});
    }
    for (const std::string& sound : info_.traits.sounds) sounds_.push_back(sound.c_str());
    fill();
  }
  InfoTable(const InfoTable&) = delete;
  InfoTable& operator=(const InfoTable&) = delete;

  const parlor_info* get() const { return &table_; }
  const Info& info() const { return info_; }

 private:
  static parlor_diagram diagram(const Diagram& from) {
    return {from.position.c_str(), from.moves.c_str(), from.pointed.c_str()};
  }

  void add(const Option& option) {
    std::vector<parlor_pair>& pairs = choices_.emplace_back();
    for (const Choice& choice : option.choices) {
      pairs.push_back({choice.id.c_str(), choice.name.c_str()});
    }
    options_.push_back({option.id.c_str(), option.name.c_str(), option.preset.c_str(),
                        static_cast<std::uint32_t>(option.kind), option.least, option.most,
                        count_of(pairs), pairs.data()});
  }

  void fill() {
    table_ = {.size = sizeof table_,
              .rules_version = info_.rules_version,
              .id = info_.id.c_str(),
              .name = info_.name.c_str(),
              .version = info_.version.c_str(),
              .author = info_.author.c_str(),
              .summary = info_.summary.c_str(),
              .seat_names = {info_.seat_names[0].c_str(), info_.seat_names[1].c_str()},
              .seat_colors = {std::bit_cast<parlor_color>(info_.seat_colors[0]),
                              std::bit_cast<parlor_color>(info_.seat_colors[1])},
              .first_level = info_.defaults.level.c_str(),
              .option_count = count_of(options_),
              .level_count = count_of(levels_),
              .binding_count = count_of(bindings_),
              .page_count = count_of(pages_),
              .prize_count = count_of(prizes_),
              .options = options_.data(),
              .levels = levels_.data(),
              .bindings = bindings_.data(),
              .pages = pages_.data(),
              .prizes = prizes_.data(),
              .picture = diagram(info_.picture),
              .needs = needs_.c_str(),
              .lesson_count = count_of(lessons_),
              .sound_count = count_of(sounds_),
              .lessons = lessons_.data(),
              .sounds = sounds_.data()};
    if (info_.defaults.mode == Mode::computer) table_.flags |= PARLOR_OPENS_AGAINST_COMPUTER;
    if (info_.defaults.starter == Starter::person) table_.flags |= PARLOR_PERSON_STARTS;
    if (info_.uci) {
      table_.flags |= PARLOR_SPEAKS_UCI;
      table_.chess960 = {info_.uci->chess960_option.c_str(), info_.uci->chess960_value.c_str()};
    }
  }

  Info info_;
  std::string needs_;
  std::vector<std::vector<parlor_pair>> choices_;
  std::vector<parlor_option> options_;
  std::vector<parlor_level> levels_;
  std::vector<parlor_binding> bindings_;
  std::vector<parlor_page> pages_;
  std::vector<parlor_prize> prizes_;
  std::vector<parlor_lesson> lessons_;
  std::vector<const char*> sounds_;
  parlor_info table_{};
};

}  // namespace parlor::detail
