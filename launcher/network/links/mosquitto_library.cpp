#include "network/links/mosquitto_library.hpp"

#include <cstdint>
#include <exception>
#include <optional>
#include <type_traits>

#ifdef PARLOR_MOSQUITTO_FILE
#include <boost/dll/shared_library.hpp>
#endif

namespace parlor::network {
namespace {

std::optional<MosquittoLibrary> load_mosquitto() try {
  MosquittoLibrary library;
#ifdef PARLOR_MOSQUITTO_FILE
  // A thread may still be connecting when Parlor ends. So the library is never unloaded, and its
  // OpenSSL, if it has one, is told to free nothing at exit.
  static const auto* const file = new boost::dll::shared_library(
      PARLOR_MOSQUITTO_FILE, boost::dll::load_mode::search_system_folders);
  constexpr std::uint64_t openssl_init_no_atexit = 0x80000;
  if (const char* const start = "OPENSSL_init_crypto"; file->has(start)) {
    file->get<int(std::uint64_t, const void*)>(start)(openssl_init_no_atexit, nullptr);
  }
#define PARLOR_MOSQUITTO_FIND(name) \
  library.mosquitto_##name = &file->get<decltype(::mosquitto_##name)>("mosquitto_" #name);
#else
#define PARLOR_MOSQUITTO_FIND(name) library.mosquitto_##name = &::mosquitto_##name;
#endif
  PARLOR_MOSQUITTO_FUNCTIONS(PARLOR_MOSQUITTO_FIND)
#undef PARLOR_MOSQUITTO_FIND
  if (library.mosquitto_lib_init() != MOSQ_ERR_SUCCESS) return std::nullopt;
  return library;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace

const MosquittoLibrary* MosquittoLibrary::get() {
  static const std::optional<MosquittoLibrary> library = load_mosquitto();
  return library ? &*library : nullptr;
}

}  // namespace parlor::network
