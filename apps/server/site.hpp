#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "net/network.hpp"

namespace connect4::cli {

/// The browser app, read into memory once. No path that a client sends ever reaches the file system.
class Site {
 public:
  /// Leaves out symbolic links and hidden files. With no folder, one page says that the app is missing.
  /// Throws Error.
  explicit Site(const std::filesystem::path& folder);

  bool has_app() const { return has_app_; }
  Page find(std::string_view path) const;

 private:
  bool has_app_;
  std::map<std::string, std::string, std::less<>> files_;
};

/// Where the app is, beside the program in its build folder or as installed; empty if it is not.
std::string find_own_site();

}  // namespace connect4::cli
