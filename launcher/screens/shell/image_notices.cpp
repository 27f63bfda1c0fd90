#include "screens/shell/image_notices.hpp"

#include <vector>

#include <parlor/text.hpp>

#include "base/message.hpp"

namespace parlor::screens {
namespace {

std::string sentence_about(const media::ImageFault& fault, const std::string& game) {
  const auto name = arg<"name">(quote(fault.name));
  const auto cause = arg<"cause">(fault.cause);
  if (game.empty()) return tr("The picture {name} cannot be shown: {cause}.", name, cause);
  return tr("The picture {name} of {game} cannot be shown: {cause}.", name, arg<"game">(game),
            cause);
}

}  // namespace

void ImageNotices::tell(std::span<const media::ImageFault> faults, const std::string& game) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> sentences;
  std::size_t others = 0;
  for (const media::ImageFault& fault : faults) {
    if (!told_.emplace(fault.name, fault.fingerprint).second) continue;
    if (sentences.size() < most_named) {
      sentences.push_back(sentence_about(fault, game));
    } else {
      ++others;
    }
  }
  if (others > 0) {
    sentences.push_back(tr_count("{count} more picture cannot be shown.",
                                 "{count} more pictures cannot be shown.", others));
  }
  if (!sentences.empty()) toasts_.add({Tone::warning, join(sentences, "\n"), "images:" + game});
}

}  // namespace parlor::screens
