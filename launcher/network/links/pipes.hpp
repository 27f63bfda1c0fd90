// The connections of one direct link. Whoever is at the other end is sent the parcel that is out.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "network/links/pipe.hpp"

namespace parlor::network {

/// Strangers cannot fill it: those who have yet to show the code make room for each other first.
class Pipes {
 public:
  /// Is called when one has shown the code, with null, and when one has closed.
  using Changed = std::function<void(const Pipe* closed)>;

  Pipes(asio::io_context& context, const LinkPlan& plan, Herald& herald)
      : context_(context), plan_(plan), herald_(herald) {}

  /// `changed` must keep this alive.
  void add(asio::ip::tcp::socket socket, const Changed& changed);
  void post(const std::string& sealed);
  void finish();
  void close();

  bool empty() const { return pipes_.empty(); }
  /// Somebody at the other end of one has shown the code.
  bool in_touch() const;

 private:
  void make_room();
  void remove(const Pipe& pipe);

  asio::io_context& context_;
  const LinkPlan& plan_;
  Herald& herald_;
  std::vector<std::shared_ptr<Pipe>> pipes_;  ///< The oldest first.
  std::string parcel_;
};

}  // namespace parlor::network
