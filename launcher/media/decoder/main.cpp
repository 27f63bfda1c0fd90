// parlor-decoder: confines itself, and decodes games' files until the launcher goes.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <span>
#include <string>

#include "media/decoder/protocol.hpp"
#include "media/decoder/wave.hpp"
#include "media/paint/codecs.hpp"
#include "platform/channel.hpp"
#include "platform/process.hpp"
#include "platform/sandbox.hpp"

namespace parlor::media {
namespace {

using platform::Waited;

void answer_with_image(const platform::Channel& launcher, const DecodeRequest& request,
                       std::string_view file) {
  Picture picture(request.width, request.height);
  const Decoding outcome = decode_image(file, picture.pixels());
  launcher.send(std::string(1, static_cast<char>(outcome)));
  if (outcome != Decoding::done) return;
  launcher.send({reinterpret_cast<const char*>(picture.row(0)), picture.bytes()});
}

void answer_with_sound(const platform::Channel& launcher, std::string_view file) {
  const std::optional<Samples> samples = decode_wave(file);
  const Decoding read = samples ? Decoding::done : Decoding::broken;
  const Decoding outcome = samples && samples->size() > most_samples ? Decoding::too_large : read;
  launcher.send(std::string(1, static_cast<char>(outcome)));
  if (outcome != Decoding::done) return;
  const auto count = static_cast<std::uint32_t>(samples->size());
  launcher.send({reinterpret_cast<const char*>(&count), sizeof count});
  launcher.send({reinterpret_cast<const char*>(samples->data()), std::span(*samples).size_bytes()});
}

/// False when the launcher has gone.
bool answer_request(const platform::Channel& launcher) {
  DecodeRequest request;
  std::string head;
  if (launcher.fill(head, sizeof request) != Waited::done) return false;
  std::memcpy(&request, head.data(), sizeof request);
  std::string file;
  if (launcher.fill(file, request.file_size) != Waited::done) return false;
  switch (request.medium) {
    case Medium::image: answer_with_image(launcher, request, file); break;
    case Medium::sound: answer_with_sound(launcher, file); break;
  }
  return true;
}

}  // namespace
}  // namespace parlor::media

int main(int count, char** arguments) try {
  using namespace parlor;
  const auto parent = platform::find_parent(count, arguments);
  if (!parent) {
    std::fputs(
        "parlor-decoder reads games' images and sounds for parlor, which starts it when needed.\n",
        stderr);
    return 2;
  }
  media::load_codecs();
  platform::confine();
  const platform::Channel& launcher = parent->channel;
  launcher.send("+");
  while (media::answer_request(launcher)) continue;
  std::_Exit(EXIT_SUCCESS);
} catch (const std::exception& error) {
  std::fprintf(stderr, "parlor-decoder: %s\n", error.what());
  std::_Exit(EXIT_FAILURE);
}
