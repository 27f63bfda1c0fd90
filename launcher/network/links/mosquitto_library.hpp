// The part of libmosquitto that is used.
#pragma once

#include <mosquitto.h>

namespace parlor::network {

#define PARLOR_MOSQUITTO_FUNCTIONS(each)                                                        \
  each(lib_init) each(new) each(destroy) each(int_option) each(username_pw_set) each(will_set)  \
      each(connect) each(disconnect) each(socket) each(subscribe) each(publish) each(loop_read) \
          each(loop_write) each(loop_misc) each(want_write) each(connect_callback_set)          \
              each(message_callback_set) each(publish_callback_set) each(strerror)              \
                  each(connack_string)

struct MosquittoLibrary {
#define PARLOR_MOSQUITTO_MEMBER(name) decltype(&::mosquitto_##name) mosquitto_##name = nullptr;
  PARLOR_MOSQUITTO_FUNCTIONS(PARLOR_MOSQUITTO_MEMBER)
#undef PARLOR_MOSQUITTO_MEMBER

  /// Loads it the first time. Null if it is not installed.
  static const MosquittoLibrary* get();
};

}  // namespace parlor::network
