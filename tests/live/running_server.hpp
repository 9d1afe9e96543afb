#pragma once

#include <optional>
#include <string>

#include "cli/program.hpp"
#include "net/address.hpp"

namespace connect4::testing {

/// `connect4 serve` on a free port of the loopback address, with a data folder of its own.
class RunningServer {
 public:
  explicit RunningServer(Strings options = {});

  /// Starts it again after `kill`, on the same port and data.
  void start();
  void kill();
  Finished restore(const std::string& file) const {
    return run({.arguments = {"serve", "--data", "data", "--restore", file}, .home = &home_});
  }

  const cli::Address& address() const { return address_; }
  std::string url() const { return address_.origin(); }
  const Home& home() const { return home_; }
  Process& process() { return *process_; }
  std::string log() const { return home_.read("log"); }

 private:
  Home home_;
  Strings options_;
  cli::Address address_{.host = "127.0.0.1", .port = 0};
  std::optional<Process> process_;
};

}  // namespace connect4::testing
