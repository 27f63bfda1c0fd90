// News about the files that the person must be told.
#include "profiles/storage/notices.hpp"

namespace parlor::profiles {

void Notices::post(Notice notice) {
  {
    const std::lock_guard lock(mutex_);
    if (notice.kind == Notice::Kind::newer && !mentioned_.insert(notice.text).second) return;
    waiting_.push_back(std::move(notice));
  }
  wake();
}

void Notices::wake() const {
  if (wake_) wake_();
}

std::vector<Notice> Notices::take() {
  const std::lock_guard lock(mutex_);
  return std::exchange(waiting_, {});
}

}  // namespace parlor::profiles
