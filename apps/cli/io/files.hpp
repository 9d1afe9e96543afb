#pragma once

#include "platform/files.hpp"

namespace connect4::cli {

using platform::cannot_write;
using platform::create_private_folders;
using platform::Descriptor;
using platform::replace_file;

}  // namespace connect4::cli
