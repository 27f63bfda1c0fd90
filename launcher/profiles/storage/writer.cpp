// The thread that writes an open profile's files.
#include "profiles/storage/writer.hpp"

#include <new>
#include <system_error>
#include <utility>

#include "base/message.hpp"

namespace parlor::profiles {
namespace {

/// All that the thread uses, so that it can outlive its Writer.
class Scribe {
 public:
  Scribe(std::shared_ptr<Outbox> outbox, Custodian custodian, std::shared_ptr<Notices> notices)
      : outbox_(std::move(outbox)),
        custodian_(std::move(custodian)),
        notices_(std::move(notices)) {}

  void operator()() {
    while (const auto round = outbox_->next_round()) {
      failure_.clear();
      reported_ = false;
      const bool idle = round->chores.empty() && !custodian_.has_charge();
      const bool lost_folder = !idle && !attempt([&] { custodian_.claim(reporter()); });
      if (!idle && !lost_folder) carry_out(*round);
      tell_how_it_went(reported_ || round->occupied.size() > round->chores.size());
      outbox_->end_round(failure_, lost_folder && custodian_.has_charge(), notices_->take());
    }
  }

 private:
  Custodian::Report reporter() {
    return [this](Arrival arrival) {
      reported_ = true;
      outbox_->report(std::move(arrival));
    };
  }

  bool attempt(const std::function<void()>& work) {
    try {
      work();
      return true;
    } catch (const std::system_error& error) {
      failure_ = error.code().message();
    } catch (const std::bad_alloc&) {
      failure_ = make_error_code(std::errc::not_enough_memory).message();
    }
    return false;
  }

  void carry_out(const Outbox::Round& round) {
    bool history_is_behind = round.history_waits;
    for (const Chore& chore : round.chores) {
      // The version that it replaces may be the only copy of a game that has yet to reach the
      // history, and the index must name no volume that was never written.
      const FileKind kind = chore.file.kind;
      const bool follows_history =
          kind == FileKind::history_index || (kind == FileKind::game && chore.joined);
      if (follows_history && history_is_behind) continue;
      const auto written = write(chore);
      outbox_->settle(chore, written);
      if (kind == FileKind::history && (!written || written == Custodian::Written::after_joining)) {
        history_is_behind = true;
      }
    }
    attempt([&] { custodian_.survey(round.depth, round.occupied, reporter()); });
  }

  /// Nothing if it fails.
  std::optional<Custodian::Written> write(const Chore& chore) {
    std::optional<Custodian::Written> written;
    attempt([&] {
      const SaveFile& file = chore.file;
      for (const std::string& version : chore.to_set_aside) file.set_aside(version, *notices_);
      written = custodian_.write(file, seal(file.kind, *chore.archive, chore.format), reporter());
    });
    return written;
  }

  /// Good news waits while there is `more_to_join`, since not everything is written by then.
  void tell_how_it_went(bool more_to_join) {
    if (!failure_.empty()) {
      if (std::exchange(failing_, true)) return;
      return notices_->post({Notice::Kind::write_failed,
                             tr("Could not save: {cause}. Parlor will try again with your next "
                                "move, and ask before it closes.",
                                arg<"cause">(failure_))});
    }
    if (more_to_join) return;
    if (std::exchange(failing_, false)) {
      notices_->post({Notice::Kind::caught_up, tr("Saving works again. Everything is saved.")});
    }
    if (custodian_.take_vanished()) {
      notices_->post({Notice::Kind::rewritten,
                      tr("Files had gone from the saves folder, so Parlor has written this "
                         "profile again. None of its games is lost.")});
    }
  }

  std::shared_ptr<Outbox> outbox_;
  Custodian custodian_;
  std::shared_ptr<Notices> notices_;
  std::string failure_;    ///< Of this round.
  bool reported_ = false;  ///< In this round.
  bool failing_ = false;
};

}  // namespace

Writer::Writer(std::shared_ptr<Outbox> outbox, Custodian custodian,
               std::shared_ptr<Notices> notices)
    : outbox_(std::move(outbox)),
      thread_(Scribe(outbox_, std::move(custodian), std::move(notices))) {}

Writer::~Writer() {
  const bool at_rest = outbox_->wait();
  outbox_->close();
  if (at_rest) {
    thread_.join();
  } else {
    thread_.detach();
  }
}

}  // namespace parlor::profiles
