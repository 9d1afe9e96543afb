#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "net/transport.hpp"

namespace connect4::cli {

/// The browser app, read into memory and compressed once. No path that a client sends ever reaches the file
/// system.
class Site {
 public:
  /// Leaves out symbolic links, hidden files and stores. With no folder, one page says that the app is
  /// missing. Throws Error.
  explicit Site(const std::filesystem::path& folder);

  bool has_app() const { return has_app_; }
  Page find(std::string_view path) const;

 private:
  struct File {
    std::string bytes;
    std::string gzipped;
    std::string digest;
  };

  bool has_app_;
  std::map<std::string, File, std::less<>> files_;
};

/// Where the app is, beside the program in its build folder or as installed; empty if it is not.
std::string find_own_site();

}  // namespace connect4::cli
