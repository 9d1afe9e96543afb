#include "connect4/version.hpp"

std::string_view connect4::version() { return CONNECT4_VERSION; }
