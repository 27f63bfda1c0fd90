// Reaching out from a process, to things that a test has set up.
#pragma once

#ifndef _WIN32
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>
#include <cstdlib>
#include <string>

namespace reach {

#ifdef _WIN32
// There a host tries the rest for itself.
inline bool succeeds(const std::string& attempt, const std::string& argument) {
  return attempt == "variable" && std::getenv(argument.c_str()) != nullptr;
}
#else
inline bool connects(int port) {
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const int own = ::socket(AF_INET, SOCK_STREAM, 0);
  return ::connect(own, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
}

inline bool starts_program() {
  std::string program = "/bin/true";
  char* const arguments[] = {program.data(), nullptr};
  pid_t child = 0;
  return ::posix_spawn(&child, arguments[0], nullptr, nullptr, arguments, arguments + 1) == 0 &&
         ::waitpid(child, nullptr, 0) == child;
}

inline bool starts_thread() {
  pthread_t thread{};
  const auto work = [](void* unused) { return unused; };
  return ::pthread_create(&thread, nullptr, work, nullptr) == 0 &&
         ::pthread_join(thread, nullptr) == 0;
}

inline bool succeeds(const std::string& attempt, const std::string& argument) {
  const auto number = static_cast<int>(std::strtol(argument.c_str(), nullptr, 10));
  char byte = 0;
  if (attempt == "read") return ::read(::open(argument.c_str(), O_RDONLY), &byte, 1) == 1;
  if (attempt == "list") return ::open(argument.c_str(), O_RDONLY | O_DIRECTORY) >= 0;
  if (attempt == "write") return ::open(argument.c_str(), O_WRONLY | O_CREAT, 0600) >= 0;
  if (attempt == "truncate") return ::truncate(argument.c_str(), 0) == 0;
  if (attempt == "remove") return ::unlink(argument.c_str()) == 0;
  if (attempt == "descriptor") return ::pread(number, &byte, 1, 0) == 1;
  if (attempt == "variable") return std::getenv(argument.c_str()) != nullptr;
  if (attempt == "signal") return ::kill(number, 0) == 0;
  if (attempt == "socket") return connects(number);
  if (attempt == "program") return starts_program();
  return attempt == "thread" && starts_thread();
}
#endif

}  // namespace reach
