#include "server/site.hpp"

#include <zlib.h>

#include <array>
#include <utility>

#include "formats/text.hpp"
#include "net/secret.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFrontPage = "/index.html";
constexpr std::uintmax_t kMostMegabytes = 64;

const char* type_of(std::string_view path) {
  static constexpr std::array<std::pair<std::string_view, const char*>, 10> kTypes{{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".wasm", "application/wasm"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".woff2", "font/woff2"},
  }};
  for (const auto& [ending, type] : kTypes) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

/// Empty unless it saves a twentieth.
std::string gzip(std::string& bytes) {
  constexpr int kWindowBitsForGzip = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kWindowBitsForGzip, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  std::string packed(bytes.size() - bytes.size() / 20, '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  const std::size_t size = deflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0;
  deflateEnd(&stream);
  return packed.substr(0, size);
}

}  // namespace

Site::Site(const fs::path& folder) : has_app_(!folder.empty()) {
  if (!has_app_) {
    files_[kFrontPage].bytes =
        "<!doctype html><title>Connect Four</title><p>This server has live games but not the browser app. "
        "To play, give the link to <code>connect4 join</code>.\n";
    return;
  }
  const std::string name = printable(folder.string(), 200);
  std::error_code missing;
  if (!fs::is_regular_file(folder / "index.html", missing) || fs::is_symlink(folder / "index.html"))
    throw Error(name + " has no index.html");
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string path = '/' + entry.path().lexically_relative(folder).string();
    if (entry.is_symlink() || !entry.is_regular_file() || path.find("/.") != std::string::npos ||
        path.find(".sqlite3") != std::string::npos)
      continue;
    bytes += entry.file_size();
    if (bytes > kMostMegabytes << 20)
      throw Error(name + " holds more than " + std::to_string(kMostMegabytes) + " MB, so it is not the app");
    files_[path].bytes = platform::read_file(entry.path(), kMostMegabytes << 20);
  }
  // This is how the app knows to offer live play.
  std::string& page = files_[kFrontPage].bytes;
  if (const std::size_t title = page.find("<title>"); title != std::string::npos)
    page.insert(title, R"(<meta name="live" content="1" />)");
  for (auto& [path, file] : files_) {
    file.gzipped = gzip(file.bytes);
    file.digest = digest_of(file.bytes).substr(0, 32);
  }
}

Page Site::find(std::string_view path) const {
  const auto found = files_.find(path == "/" ? kFrontPage : path);
  if (found == files_.end()) return {.status = 404, .body = "There is no such page.\n"};
  const File& file = found->second;
  // The files in that folder are named after their content.
  return {200, type_of(found->first), file.bytes, file.gzipped, file.digest, path.starts_with("/assets/")};
}

std::string find_own_site() {
  std::error_code missing;
  const fs::path programs = platform::program_folder();
  for (const fs::path& folder : {programs / "site", programs.parent_path() / "share/connect4/site"}) {
    if (fs::exists(folder / "index.html", missing)) return folder;
  }
  return "";
}

}  // namespace connect4::cli
