// A game in a confined process of its own.
#include "plugin/remote/remote_game.hpp"

#include <algorithm>
#include <system_error>

#include "base/message.hpp"
#include "base/text.hpp"
#include "platform/paths.hpp"
#include "platform/programs.hpp"
#include "platform/snapshot.hpp"
#include "plugin/abi/library.hpp"
#include "plugin/checks.hpp"
#include "plugin/remote/host_link.hpp"
#include "plugin/words.hpp"

namespace parlor::plugin {
namespace {

using platform::Patience;

template <class Value>
Value answer_in(const Received& received) {
  if (received.kind != Reply::answer) wire::Decoder::reject();
  return wire::Decoder(received.values).last<Value>();
}

template <class Value>
Result<Value> result_in(const Received& received, const Info& game) {
  if (received.kind != Reply::refusal) return answer_in<Value>(received);
  const auto reason = wire::Decoder(received.values).last<std::string_view>();
  return Refusal{worded(game, base::repaired(reason, most::sentence))};
}

class RemoteGame final : public Game {
 public:
  RemoteGame(HostPlan plan, Info info, std::stop_token abandon)
      : plan_(std::move(plan)), info_(std::move(info)), abandon_(std::move(abandon)) {}

  const Info& info() const override { return info_; }

  Result<Status> status(const Line& line) override {
    return guarded([&] {
      auto status = result_in<Status>(exchange(message(Call::status, line)), info_);
      if (status) check(*status, line.stage);
      return status;
    });
  }

  /// A long game may take any time in all, for as long as each move takes less than a call may.
  Result<Replay> replay(const Line& line, const std::vector<std::string>& onward) override {
    return guarded([&] {
      const std::size_t most_plies = line.moves.size() + onward.size();
      Received received = exchange(message(Call::replay, line, onward));
      for (std::size_t done = 0; received.kind == Reply::part;) {
        const auto reached = wire::Decoder(received.values).last<std::size_t>();
        if (reached <= std::exchange(done, reached) || reached > most_plies)
          wire::Decoder::reject();
        if (abandon_.stop_requested()) fail_as_abandoned();
        received = await(lasting(plan_.deadlines.call));
      }
      auto replay = result_in<Replay>(received, info_);
      if (!replay) return replay;
      const std::size_t plies = replay->plies.size();
      if (plies < line.moves.size() || plies > most_plies) wire::Decoder::reject();
      check(*replay, line.stage);
      return replay;
    });
  }

  Frame draw(const Line& line, const View& view) override {
    return guarded([&] {
      auto frame = answer_in<Frame>(exchange(message(Call::draw, line, view)));
      if (!frame.stage.models.empty() && mesh_sizes_.empty()) meshes();
      check(frame, mesh_sizes_);
      for (Shape& shape : frame.shapes) {
        if (shape.form == Form::text) shape.text = worded(info_, shape.text);
      }
      return frame;
    });
  }

  Reaction react(const Line& line, const View& view, const Event& event) override {
    auto reaction = checked<Reaction>(message(Call::react, line, view, event));
    reaction.refusal = worded(info_, reaction.refusal);
    reaction.prompt = worded(info_, reaction.prompt);
    return reaction;
  }

  Report think(const Line& line, const SearchRequest& request, std::stop_token stop,
               const Progress& progress) override {
    if (stop.stop_requested()) return {};
    std::stop_source either;
    const std::stop_callback on_stop(stop, [&] { either.request_stop(); });
    const std::stop_callback on_abandon(abandon_, [&] { either.request_stop(); });
    stop = either.get_token();
    return guarded([&] {
      if (!connect(stop)) return Report{};
      link_->send(message(Call::think, line, request), lasting(plan_.deadlines.call));
      Report latest;
      if (!follow_search(search_patience(request, stop), latest, progress)) {
        end_search(stop, latest);
      }
      if (latest.line.empty() && !stop.stop_requested())
        throw Failure(tr("its search gave no move"));
      return latest;
    });
  }

  std::optional<Reason> explain(const Line& line, const Case<std::string>& asked) override {
    auto reason = checked<std::optional<Reason>>(message(Call::explain, line, asked));
    if (reason) reason->sentence = worded(info_, reason->sentence);
    return reason;
  }

  std::uint64_t perft(const Line& line, int depth) override {
    return guarded([&] {
      const auto call = message(Call::perft, line, depth);
      return answer_in<std::uint64_t>(exchange(call, plan_.deadlines.think));
    });
  }

  Insight insight(const Line& line) override {
    return guarded([&] { return answer_in<Insight>(exchange(message(Call::insight, line))); });
  }

  std::vector<Mesh> meshes() override {
    return guarded([&] {
      auto all = answer_in<std::vector<Mesh>>(exchange(message(Call::meshes)));
      auto sizes = check(all);
      // Frames are checked against the first answer, so the caller must never hold another.
      if (!mesh_sizes_.empty() && sizes != mesh_sizes_) throw Failure(tr("its meshes changed"));
      mesh_sizes_ = std::move(sizes);
      return all;
    });
  }

  std::string asset(const std::string& name) override {
    return guarded([&] {
      auto bytes = answer_in<std::string>(exchange(message(Call::asset, name)));
      check_count(bytes.size(), most::image, Counted::image_bytes);
      return bytes;
    });
  }

  std::vector<Choice> record_formats() override {
    return checked<std::vector<Choice>>(message(Call::record_formats));
  }

  Result<std::optional<std::vector<Record>>> read_records(std::string_view data) override {
    if (data.size() > most::record_file) return Refusal{tr("The file is larger than 64 MB.")};
    return guarded([&] {
      if (!connect(abandon_)) fail_as_abandoned();
      const auto for_size = std::chrono::seconds(data.size() >> 20);
      const auto patience = lasting(plan_.deadlines.think + for_size);
      link_->send(message(Call::read_records, data), patience);
      // A binary format may hold in one byte a move that takes a whole string here.
      return receive_records(patience, wire::Decoder::usual_allowance + 64 * data.size());
    });
  }

  Result<std::string> write_record(const std::string& format, const Record& record) override {
    return guarded([&] {
      return result_in<std::string>(exchange(message(Call::write_record, format, record)), info_);
    });
  }

 private:
  /// A host that has failed, or that may be in the middle of an answer, is not used again.
  template <class Work>
  std::invoke_result_t<Work> guarded(Work work) {
    try {
      if (abandon_.stop_requested()) fail_as_abandoned();
      return work();
    } catch (...) {
      link_.reset();
      if (abandon_.stop_requested()) fail_as_abandoned();
      throw;
    }
  }

  [[noreturn]] static void fail_as_abandoned() {
    throw Failure(tr("it was no longer wanted"), Blame::system);
  }

  Patience lasting(std::chrono::milliseconds time) const {
    return Patience::lasting(time, abandon_);
  }

  template <class Value>
  Value checked(const std::string& call) {
    return guarded([&] {
      auto value = answer_in<Value>(exchange(call));
      check(value);
      return value;
    });
  }

  /// False if stopped first.
  bool connect(const std::stop_token& stop) {
    if (link_) return true;
    link_.emplace(plan_, platform::Trust::limited);
    const auto said = link_->greeting(Patience::lasting(plan_.deadlines.load, stop));
    if (!said) link_.reset();
    if (said && said->id != info_.id)
      throw Failure(tr("its file changed while it was being opened"));
    return said.has_value();
  }

  Received exchange(const std::string& call, std::chrono::milliseconds extra = {}) {
    if (!connect(abandon_)) fail_as_abandoned();
    const auto patience = lasting(plan_.deadlines.call + extra);
    link_->send(call, patience);
    return await(patience);
  }

  Received await(const Patience& patience) {
    auto received = link_->receive(patience);
    if (!received) HostLink::fail_as_hung();
    return std::move(*received);
  }

  Patience search_patience(const SearchRequest& request, const std::stop_token& stop) const {
    if (request.purpose == Purpose::solve) return Patience(stop);
    const int slowed = request.processor_time ? Thinking<std::string>::most_delay : 1;
    return Patience::lasting(slowed * request.movetime + plan_.deadlines.think, stop);
  }

  /// True when `latest` is the answer.
  bool follow_search(const Patience& patience, Report& latest, const Progress& progress) {
    do {
      const auto received = link_->receive(patience);
      if (!received) break;
      if (received->kind == Reply::refusal) wire::Decoder::reject();
      latest = wire::Decoder(received->values).last<Report>();
      check(latest);
      if (received->kind == Reply::answer) return true;
      if (progress) progress(latest);
    } while (!patience.ran_out());
    return false;
  }

  /// A search that is merely overdue gets a fair time to give the best move that it has.
  void end_search(const std::stop_token& stop, Report& latest) {
    link_->send(message(Call::stop), lasting(plan_.deadlines.call));
    if (follow_search(Patience::lasting(plan_.deadlines.call, stop), latest, {})) return;
    if (!stop.stop_requested()) HostLink::fail_as_hung();
    if (!follow_search(Patience::lasting(plan_.deadlines.stop), latest, {})) link_.reset();
  }

  /// All the records together may take `allowance` bytes of memory.
  Result<std::optional<std::vector<Record>>> receive_records(const Patience& patience,
                                                             std::size_t allowance) {
    std::vector<Record> records;
    while (!patience.ran_out()) {
      const auto received = link_->receive(patience, allowance);
      if (!received) break;
      if (received->kind != Reply::part) {
        const auto known = result_in<bool>(*received, info_);
        if (!known) return known.refusal();
        return *known ? std::optional(std::move(records)) : std::nullopt;
      }
      if (allowance < sizeof(Record))
        throw Failure(tr("it gave more records than the file can hold"));
      wire::Decoder reader(received->values, allowance - sizeof(Record));
      check(records.emplace_back(reader.last<Record>()));
      allowance = reader.allowance();
      if (records.size() > record_limits::games) {
        link_.reset();  // One too many is enough for the file to be refused.
        return std::optional(std::move(records));
      }
    }
    HostLink::fail_as_hung();
  }

  HostPlan plan_;
  Info info_;
  std::stop_token abandon_;
  std::vector<MeshSize> mesh_sizes_;
  std::optional<HostLink> link_;
};

}  // namespace

std::filesystem::path usual_host() {
  return platform::executable_folder() / platform::program_file("parlor-host");
}

std::shared_ptr<const platform::Snapshot> copy_plugin(const std::filesystem::path& file,
                                                      const std::filesystem::path& scratch) {
  inspect_library(file);
  try {
    return std::make_shared<const platform::Snapshot>(file, scratch);
  } catch (const std::system_error& error) {
    throw Failure(tr("cannot be copied: {cause}", arg<"cause">(error.code().message())),
                  Blame::system);
  }
}

Info probe(const HostPlan& plan, const std::stop_token& stop) {
  HostLink link(plan, platform::Trust::none);
  const auto patience = Patience::lasting(plan.deadlines.load, stop);
  auto info = link.greeting(patience);
  if (info) link.send(message(Call::translations), patience);
  const auto received = info ? link.receive_on_loading(patience) : std::nullopt;
  if (!info || !received)
    throw Failure(tr("cannot be scanned: the scan was stopped"), Blame::system);
  info->traits.translations = answer_in<std::vector<Translation>>(*received);
  // Only the launcher says which files it reads.
  for (Translation& translation : info->traits.translations) translation.file.clear();
  check(*info);
  return std::move(*info);
}

std::unique_ptr<Game> remote_game(HostPlan plan, Info info, std::stop_token abandon) {
  return std::make_unique<RemoteGame>(std::move(plan), std::move(info), std::move(abandon));
}

}  // namespace parlor::plugin
