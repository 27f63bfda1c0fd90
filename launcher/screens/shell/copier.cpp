#include "screens/shell/copier.hpp"

#include <utility>

#include "base/message.hpp"

namespace parlor::screens {

void Copier::copy(play::Excerpt games, std::string format, ui::Action done) {
  worker_.run([this, &catalog = catalog_, games = std::move(games), format = std::move(format),
               done = std::move(done)](const base::Job& job) {
    job.post([this, done, written = play::write_games(catalog, games, format, job.stop())] {
      deliver(written);
      if (done) done();
    });
  });
}

void Copier::deliver(const Result<play::ExportedGames>& written) {
  if (!written) {
    return toasts_.add({Tone::warning,
                        tr("Nothing was copied. {reason}", arg<"reason">(written.reason())),
                        "clipboard"});
  }
  const play::RecordFile& file = written->files.front();
  clipboard_.set(file.text);
  toasts_.add({Tone::good, tr_count("Copied {count} game.", "Copied {count} games.", file.count),
               "clipboard"});
  for (const std::string& omission : written->omissions) toasts_.add({Tone::warning, omission});
}

}  // namespace parlor::screens
