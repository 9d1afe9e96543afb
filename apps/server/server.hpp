#pragma once

#include <functional>
#include <string>

#include "server/settings.hpp"

namespace connect4::cli {

/// Gives `announce` the address once it listens, and serves until a signal asks it to stop. The log goes to
/// standard error. Throws Error.
void serve(ServerSettings settings, const std::function<void(const std::string& address)>& announce);

}  // namespace connect4::cli
