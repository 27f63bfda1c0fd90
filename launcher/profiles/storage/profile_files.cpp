// The files of one open profile.
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

ProfileFiles::ProfileFiles(SaveFolder saves, std::string_view id, Tenancy tenancy)
    : saves_(std::move(saves)),
      folder_(saves_.profile(id)),
      access_(tenancy.lock ? Access::repair : Access::inspect),
      writes_(tenancy.writes),
      outbox_(std::make_shared<Outbox>(saves_.notices, tenancy.patience)),
      custodian_(std::in_place, SaveFolder{saves_.path, saves_.clock, writer_notices_}, folder_,
                 std::move(tenancy.lock)) {}

void ProfileFiles::begin_writing() {
  if (writes_) {
    // Not before the reading, for which a draft is the sign of a write that was cut short.
    if (access_ == Access::repair) folder_.sweep();
    writer_.emplace(outbox_, std::move(*custodian_), writer_notices_);
  }
  custodian_.reset();
}

}  // namespace parlor::profiles
