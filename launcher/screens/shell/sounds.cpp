#include "screens/shell/sounds.hpp"

#include <utility>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "media/decoder/confined_decoder.hpp"

namespace parlor::screens {

void Sounds::play(const Repertoire& repertoire, const Clip& clip) {
  const auto found = repertoire.find(clip.name);
  if (found != repertoire.end()) audio_.play(found->second, heard(clip.volume));
}

std::shared_ptr<const Repertoire> Sounds::learn(std::map<std::string, std::string> files,
                                                const std::string& game) {
  const auto repertoire = std::make_shared<Repertoire>();
  worker_.run([this, wanted = std::weak_ptr(repertoire), files = std::move(files),
               game](const base::Job& job) {
    constexpr std::size_t most_kept = 32 << 20;
    media::ConfinedDecoder decoder;
    std::size_t kept = 0;
    for (const auto& [name, file] : files) {
      if (wanted.expired() || job.stop().stop_requested()) return;
      auto decoded = kept < most_kept ? decoder.sound(file, job.stop())
                                      : Refusal{tr("there is no room for so many long sounds")};
      if (!decoded) {
        const std::string fault =
            tr("The sound {name} of {game} cannot be played: {cause}.", arg<"name">(quote(name)),
               arg<"game">(game), arg<"cause">(decoded.reason()));
        job.post([this, fault] { tell(fault); });
        continue;
      }
      kept += decoded->size();
      job.post([wanted, key = name, sound = std::make_shared<media::Samples>(std::move(*decoded))] {
        if (const auto into = wanted.lock()) into->emplace(key, sound);
      });
    }
  });
  return repertoire;
}

void Sounds::tell(const std::string& fault) {
  if (told_.insert(fault).second) toasts_.add({Tone::warning, fault, "sounds"});
}

}  // namespace parlor::screens
