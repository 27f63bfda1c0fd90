#include "media/decoder/confined_decoder.hpp"

#include <cstring>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "base/message.hpp"
#include "media/decoder/protocol.hpp"
#include "media/paint/codecs.hpp"
#include "platform/channel.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"

namespace parlor::media {

using platform::Patience;
using platform::Waited;

/// One running decoder. Whatever goes wrong throws std::runtime_error with a phrase, and then the
/// link is of no more use.
class ConfinedDecoder::Link {
 public:
  Link(const std::filesystem::path& program, const std::stop_token& stop)
      : Link(program, platform::Channel::create()) {
    constexpr std::chrono::seconds time_to_start{10};
    std::string greeting;
    if (channel_.fill(greeting, 1, Patience::lasting(time_to_start, stop)) != Waited::done) {
      throw std::runtime_error(tr("the decoder did not start"));
    }
  }

  /// It has gone, or spoken out of turn, through no fault of the next file.
  bool spoilt() const { return channel_.has_news(); }

  /// What follows a Decoding of `done`.
  std::string ask(const DecodeRequest& request, std::string_view file, std::size_t answer_size,
                  const Patience& patience) {
    require(channel_.send({reinterpret_cast<const char*>(&request), sizeof request}, patience));
    require(channel_.send(file, patience));
    std::string outcome;
    require(channel_.fill(outcome, 1, patience));
    require(static_cast<Decoding>(outcome[0]));
    std::string answer;
    answer.reserve(answer_size);
    require(channel_.fill(answer, answer_size, patience));
    return answer;
  }

 private:
  Link(const std::filesystem::path& program,
       std::pair<platform::Channel, platform::Descriptor> ends)
      : channel_(std::move(ends.first)),
        process_({.arguments = {program.string(), std::to_string(platform::own_process_id())},
                  .handed = {{ends.second.get(), decoder_socket}},
                  .trust = platform::Trust::limited}) {}

  static void require(Waited waited) {
    if (waited == Waited::closed) throw std::runtime_error(tr("it crashed the decoder"));
    if (waited != Waited::done) throw std::runtime_error(tr("it is too slow to decode"));
  }

  static void require(Decoding outcome) {
    if (outcome == Decoding::too_large) {
      throw std::runtime_error(
          tr("it is over {most} pixels wide or high", arg<"most">(base::count_text(largest_png))));
    }
    if (outcome != Decoding::done) {
      throw std::runtime_error(tr("it is broken, or is neither SVG nor PNG"));
    }
  }

  platform::Channel channel_;
  platform::Process process_;
};

ConfinedDecoder::ConfinedDecoder(DecoderPlan plan) : plan_(std::move(plan)) {}
ConfinedDecoder::~ConfinedDecoder() = default;

Result<Picture> ConfinedDecoder::image(std::string_view file, ImageSize size,
                                       const std::stop_token& stop) try {
  if (plan_.program.empty()) plan_.program = platform::executable_folder() / "parlor-decoder";
  if (!link_ || link_->spoilt()) link_ = std::make_unique<Link>(plan_.program, stop);
  Picture picture(size.width, size.height);
  const std::string pixels =
      link_->ask({Medium::image, static_cast<std::uint32_t>(file.size()), size.width, size.height},
                 file, picture.bytes(), Patience::lasting(plan_.allowance, stop));
  std::memcpy(picture.pixels().data, pixels.data(), pixels.size());
  return picture;
} catch (const std::system_error& error) {
  link_.reset();
  return Refusal{tr("the decoder did not start ({cause})", arg<"cause">(error.what()))};
} catch (const std::runtime_error& error) {
  link_.reset();
  return Refusal{error.what()};
}

}  // namespace parlor::media
