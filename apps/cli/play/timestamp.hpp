#pragma once

#include <string>

/// For one thread only, as the C library's calendar is.
namespace connect4::cli {

/// As in `SavedGame::started`.
inline constexpr const char* kTimestampFormat = "%Y-%m-%dT%H:%M:%SZ";

/// `format` is strftime's.
std::string now_in_utc(const char* format = kTimestampFormat);
/// "2025-03-01 19:30", or nothing if the text is no timestamp.
std::string in_local_time(const std::string& timestamp);

}  // namespace connect4::cli
