// The thread that writes an open profile's files, so that no frame waits for the disk.
#pragma once

#include <memory>
#include <thread>

#include "profiles/storage/custodian.hpp"
#include "profiles/storage/outbox.hpp"

namespace parlor::profiles {

class Writer {
 public:
  /// Works through the outbox. `notices` are those that the custodian posts to, and nobody else's.
  Writer(std::shared_ptr<Outbox> outbox, Custodian custodian, std::shared_ptr<Notices> notices);

  /// Waits for the round under way, and gives up the folder's lock. A thread that is stuck on a
  /// drive that does not answer is left behind.
  ~Writer();

  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

 private:
  std::shared_ptr<Outbox> outbox_;
  std::thread thread_;
};

}  // namespace parlor::profiles
