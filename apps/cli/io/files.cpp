#include "cli/io/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>

#include "formats/text.hpp"

namespace connect4::cli {

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

bool write_and_sync(const Descriptor& file, std::string_view bytes) {
  if (ftruncate(file.number(), 0) != 0) return false;
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return fsync(file.number()) == 0;
}

void sync_folder_of(const std::filesystem::path& path) {
  const Descriptor folder(open((path.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.number());
}

void create_private_folders(const std::filesystem::path& folder) {
  std::filesystem::path path;
  for (const std::filesystem::path& name : folder) {
    path /= name;
    if (mkdir(path.c_str(), 0700) == 0) {
      sync_folder_of(path);
    } else if (const int cause = errno; cause != EEXIST) {
      throw Error("cannot create " + printable(folder.string(), 200) + ": " +
                  std::generic_category().message(cause));
    }
  }
}

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && bytes.size() <= max_bytes) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file && !file.eof())
    throw InvalidInput("cannot read " + printable(path.string(), 200) + ": " +
                       std::generic_category().message(errno));
  bytes.resize(std::min(bytes.size(), max_bytes + 1));
  return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::string draft_path = path.string() + ".part";
  const Descriptor draft(open(draft_path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (draft.is_open() && write_and_sync(draft, bytes) && std::rename(draft_path.c_str(), path.c_str()) == 0) {
    sync_folder_of(path);
    return;
  }
  const std::error_code cause(errno, std::generic_category());
  unlink(draft_path.c_str());
  throw cannot_write(path, cause);
}

Error cannot_write(const std::filesystem::path& path, const std::error_code& cause) {
  return Error{"cannot write " + printable(path.string(), 200) + ": " + cause.message()};
}

}  // namespace connect4::cli
