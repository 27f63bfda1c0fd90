// Plays cues through SDL_mixer, from a thread that holds the device only while they sound.
#include "media/audio/audio.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <span>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

#include <parlor/assets.hpp>

#include "media/sdl.hpp"
#include "media/window/sound_system.hpp"

namespace parlor::media {
namespace {

using SoundClock = std::chrono::steady_clock;

constexpr int voices = 16;
/// The device stays open this long after the last sound, for the reply that often follows.
constexpr std::chrono::milliseconds linger(1200);
/// A sound that could not start within this time no longer belongs to what is on the screen.
constexpr std::chrono::milliseconds stale(500);

using Source = std::variant<Cue, std::shared_ptr<const Samples>>;

struct Request {
  Source source;
  float volume = 1;
  SoundClock::time_point time;
};

/// The open device, if there is one.
class Mixer {
 public:
  Mixer()
      : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
        open_(started_ &&
              Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, channels, 512, nullptr, 0) == 0) {
    if (open_) Mix_AllocateChannels(voices);
  }
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer() {
    chunks_.clear();
    if (open_) Mix_CloseAudio();
    if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  bool open() const { return open_; }

  /// Starts the sound, and says when it will have ended.
  SoundClock::time_point play(const Request& request) {
    const auto now = SoundClock::now();
    Mix_Chunk* const sound = open_ && now - request.time < stale ? chunk(request.source) : nullptr;
    const int voice = sound != nullptr ? Mix_GroupAvailable(-1) : -1;
    if (voice < 0) return now;
    Mix_Volume(voice, static_cast<int>(request.volume * MIX_MAX_VOLUME));
    Mix_PlayChannel(voice, sound, 0);
    constexpr int bytes_per_millisecond = sample_rate * 4 / 1000;
    return now + std::chrono::milliseconds(sound->alen / bytes_per_millisecond);
  }

 private:
  Mix_Chunk* chunk(const Source& source) {
    auto& loaded = chunks_[source];
    if (!loaded) loaded.reset(std::visit([](const auto& it) { return load(it); }, source));
    return loaded.get();
  }

  /// The chunk only points at the samples, which the key of its entry keeps alive.
  static Mix_Chunk* load(const std::shared_ptr<const Samples>& samples) {
    auto* bytes = reinterpret_cast<Uint8*>(const_cast<std::int16_t*>(samples->data()));
    return Mix_QuickLoad_RAW(bytes, static_cast<Uint32>(std::span(*samples).size_bytes()));
  }

  static Mix_Chunk* load(Cue cue) {
    constexpr std::array names = {"move",   "drop", "flip", "capture", "promote", "tap",
                                  "refuse", "win",  "lose", "draw",    "prize"};
    const auto index = static_cast<std::size_t>(cue);
    if (index >= names.size()) return nullptr;
    const auto bytes = asset(std::string(names[index]) + ".wav");
    return Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1);
  }

  Owned<void, SDL_UnloadObject> hush_ = hushed_sound_system();
  bool started_;
  bool open_;
  std::map<Source, Owned<Mix_Chunk, Mix_FreeChunk>> chunks_;
};

}  // namespace

class Audio::Player {
 public:
  void add(Source source, float volume) {
    if (volume <= 0) return;
    const Request request{std::move(source), std::min(volume, 1.0F), SoundClock::now()};
    const std::scoped_lock lock(mutex_);
    if (requests_.size() < voices && request.time >= retry_) requests_.push_back(request);
    if (!thread_.joinable())
      thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    added_.notify_one();
  }

  bool busy() const {
    const std::scoped_lock lock(mutex_);
    return sounding_ || !requests_.empty();
  }

 private:
  void run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (added_.wait(lock, stop, [this] { return !requests_.empty(); }) &&
           !stop.stop_requested()) {
      sounding_ = true;
      lock.unlock();
      const bool heard = play_until_quiet(stop);
      lock.lock();
      sounding_ = false;
      if (heard) continue;
      // Looking for a device is slow, so a missing one is left alone for a while.
      retry_ = SoundClock::now() + std::chrono::minutes(1);
      requests_.clear();
    }
    SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it made the thread.
  }

  /// False when there is no device.
  bool play_until_quiet(const std::stop_token& stop) {
    Mixer mixer;
    if (!mixer.open()) return false;
    auto end = SoundClock::now();
    for (auto due = take(end, stop); !due.empty(); due = take(end + linger, stop)) {
      for (const Request& request : due) end = std::max(end, mixer.play(request));
    }
    return true;
  }

  std::vector<Request> take(SoundClock::time_point deadline, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    added_.wait_until(lock, stop, deadline, [this] { return !requests_.empty(); });
    return std::exchange(requests_, {});
  }

  mutable std::mutex mutex_;
  std::condition_variable_any added_;
  std::vector<Request> requests_;
  bool sounding_ = false;
  SoundClock::time_point retry_;
  std::jthread thread_;
};

Audio::Audio() : player_(std::make_unique<Player>()) {}
Audio::~Audio() = default;

void Audio::play(Cue cue, float volume) { player_->add(cue, volume); }

void Audio::play(std::shared_ptr<const Samples> sound, float volume) {
  player_->add(std::move(sound), volume);
}

bool Audio::busy() const { return player_->busy(); }

}  // namespace parlor::media
