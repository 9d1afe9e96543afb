#pragma once

#include "platform/process.hpp"

namespace connect4::cli {

using platform::program_folder;

}  // namespace connect4::cli
