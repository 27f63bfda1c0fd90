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
#include "platform/programs.hpp"

namespace parlor::media {

using platform::Patience;
using platform::Waited;

/// One running decoder. Whatever goes wrong throws std::runtime_error with a phrase, and then the
/// link is of no more use.
class ConfinedDecoder::Link {
 public:
  Link(const std::filesystem::path& program, const std::stop_token& stop)
      : process_({.program = program, .trust = platform::Trust::limited}) {
    constexpr std::chrono::seconds time_to_start{10};
    std::string greeting;
    if (channel_.fill(greeting, 1, Patience::lasting(time_to_start, stop)) != Waited::done) {
      throw std::runtime_error(tr("the decoder did not start"));
    }
  }

  /// It has gone, or spoken out of turn, through no fault of the next file.
  bool spoilt() const { return channel_.has_news(); }

  Decoding ask(const DecodeRequest& request, std::string_view file, const Patience& patience) {
    require(channel_.send({reinterpret_cast<const char*>(&request), sizeof request}, patience));
    require(channel_.send(file, patience));
    Decoding outcome{};
    receive(&outcome, 1, patience);
    return outcome;
  }

  void receive(void* into, std::size_t size, const Patience& patience) {
    if (size == 0) return;
    std::string answer;
    answer.reserve(size);
    require(channel_.fill(answer, size, patience));
    std::memcpy(into, answer.data(), size);
  }

 private:
  static void require(Waited waited) {
    if (waited == Waited::closed) throw std::runtime_error(tr("it crashed the decoder"));
    if (waited != Waited::done) throw std::runtime_error(tr("it is too slow to decode"));
  }

  platform::Process process_;
  const platform::Channel& channel_ = process_.channel();
};

ConfinedDecoder::ConfinedDecoder(DecoderPlan plan) : plan_(std::move(plan)) {}
ConfinedDecoder::~ConfinedDecoder() = default;

template <class Decoded, class Talk>
Result<Decoded> ConfinedDecoder::with_link(const std::stop_token& stop, Talk talk) try {
  if (plan_.program.empty())
    plan_.program = platform::executable_folder() / platform::program_file("parlor-decoder");
  if (!link_ || link_->spoilt()) link_ = std::make_unique<Link>(plan_.program, stop);
  return talk(Patience::lasting(plan_.allowance, stop));
} catch (const std::system_error& error) {
  link_.reset();
  return Refusal{tr("the decoder did not start ({cause})", arg<"cause">(error.what()))};
} catch (const std::runtime_error& error) {
  link_.reset();
  return Refusal{error.what()};
}

Result<Picture> ConfinedDecoder::image(std::string_view file, ImageSize size,
                                       const std::stop_token& stop) {
  return with_link<Picture>(stop, [&](const Patience& patience) {
    const auto bytes = static_cast<std::uint32_t>(file.size());
    const Decoding outcome =
        link_->ask({Medium::image, bytes, size.width, size.height}, file, patience);
    if (outcome == Decoding::too_large) {
      throw std::runtime_error(
          tr("it is over {most} pixels wide or high", arg<"most">(base::count_text(largest_png))));
    }
    if (outcome != Decoding::done) {
      throw std::runtime_error(tr("it is broken, or is neither SVG nor PNG"));
    }
    Picture picture(size.width, size.height);
    link_->receive(picture.pixels().data, picture.bytes(), patience);
    return picture;
  });
}

Result<Samples> ConfinedDecoder::sound(std::string_view file, const std::stop_token& stop) {
  if (file.empty()) return Refusal{tr("it is missing")};
  return with_link<Samples>(stop, [&](const Patience& patience) {
    const auto bytes = static_cast<std::uint32_t>(file.size());
    const Decoding outcome = link_->ask({Medium::sound, bytes}, file, patience);
    std::uint32_t count = 0;
    if (outcome == Decoding::done) link_->receive(&count, sizeof count, patience);
    if (outcome == Decoding::too_large || count > most_samples) {
      throw std::runtime_error(
          tr("it lasts over {seconds} seconds", arg<"seconds">(longest_sound.count())));
    }
    if (count == 0 || count % channels != 0) {
      throw std::runtime_error(tr("it is broken, or is not a WAV file"));
    }
    Samples samples(count);
    link_->receive(samples.data(), count * sizeof samples[0], patience);
    return samples;
  });
}

}  // namespace parlor::media
