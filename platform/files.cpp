#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "formats/text.hpp"

namespace connect4::platform {
namespace {

namespace fs = std::filesystem;

std::string shown(const fs::path& path) { return printable(path.string(), 200); }

std::error_code last_error() { return {errno, std::generic_category()}; }

fs::path resolved(const fs::path& name) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  fs::path path = fs::absolute(name, error);
  for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links)
    path = path.parent_path() / fs::read_symlink(path, error);
  return path;
}

bool is_same_file(const Descriptor& file, const fs::path& path) {
  struct stat held{};
  struct stat named{};
  return fstat(file.number(), &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_dev == named.st_dev &&
         held.st_ino == named.st_ino;
}

/// A file system without locks still gets its files written.
void lock(const Descriptor& file, const fs::path& name, bool waits) {
  if (flock(file.number(), waits ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 &&
      (errno == EWOULDBLOCK || errno == EINTR))
    throw InUse(shown(name) + " is in use by another connect4");
}

/// Waits until the name `path` is on the disk. Not every file system can.
void sync_folder_of(const fs::path& path) {
  const Descriptor folder(open((path.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.number());
}

fs::path draft_of(const fs::path& path) {
  return path.parent_path() / ("." + path.filename().string() + ".tmp");
}

/// A draft is locked for as long as its writer lives.
void remove_if_abandoned(const fs::path& draft) {
  const Descriptor file(open(draft.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  if (file.is_open() && flock(file.number(), LOCK_EX | LOCK_NB) == 0 && is_same_file(file, draft))
    unlink(draft.c_str());
}

}  // namespace

Error cannot_write(const fs::path& path, const std::error_code& cause) {
  return Error{"cannot write " + shown(path) + ": " + cause.message()};
}

InvalidInput cannot_read(const fs::path& path, const std::error_code& cause) {
  return InvalidInput{"cannot read " + shown(path) + ": " + cause.message()};
}

fs::path data_folder() {
  // The XDG specification says to ignore a relative path.
  const char* const data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && *data == '/') return fs::path(data) / "connect4";
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') throw Error("neither XDG_DATA_HOME nor HOME is set");
  return fs::path(home) / ".local/share/connect4";
}

void create_private_folders(const fs::path& folder) {
  fs::path path;
  for (const fs::path& name : folder) {
    path /= name;
    if (mkdir(path.c_str(), 0700) == 0) {
      sync_folder_of(path);
    } else if (const std::error_code cause = last_error(); cause != std::errc::file_exists) {
      throw Error("cannot create " + shown(folder) + ": " + cause.message());
    }
  }
}

Descriptor lock_folder(const fs::path& folder, bool waits) {
  Descriptor opened = open_to_read(folder);
  lock(opened, folder, waits);
  return opened;
}

Descriptor open_to_read(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw cannot_read(path, last_error());
  return file;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && bytes.size() <= max_bytes) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file && !file.eof()) throw cannot_read(path, last_error());
  bytes.resize(std::min(bytes.size(), max_bytes + 1));
  return bytes;
}

void create_private_file(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!file.is_open()) throw cannot_write(path, last_error());
}

void sync_file(const fs::path& path) {
  const Descriptor file = open_to_read(path);
  if (fsync(file.number()) != 0) throw cannot_write(path, last_error());
  sync_folder_of(path);
}

void give_to_owner_of(const fs::path& file, const fs::path& place) {
  struct stat model{};
  if (stat((place.parent_path() / ".").c_str(), &model) != 0) throw cannot_read(place, last_error());
  if (model.st_uid == 0 && stat(place.c_str(), &model) != 0) return;
  if (model.st_uid != geteuid() && lchown(file.c_str(), model.st_uid, model.st_gid) != 0)
    throw Error("cannot give " + shown(file) + " to the owner of its folder: " + last_error().message());
}

LockedFile::LockedFile(const fs::path& path) : name_(path), path_(resolved(path)) {
  std::error_code missing;
  if (!fs::exists(path, missing)) return;
  if (!fs::is_regular_file(path)) throw Error("cannot write " + shown(path) + ": it is not a plain file");
  locked_ = open_locked(path_, 0);
  remove_if_abandoned(draft_of(path_));
}

Descriptor LockedFile::open_locked(const fs::path& path, int flags) const {
  while (true) {
    Descriptor file(open(path.c_str(), flags | O_RDWR | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (const std::error_code cause = last_error(); !file.is_open()) throw cannot_write(name_, cause);
    lock(file, name_, /*waits=*/false);
    // Its last holder may have renamed it, or over it, between the open and the lock.
    if (is_same_file(file, path)) return file;
  }
}

Descriptor LockedFile::open_draft() const {
  // Whoever else has a draft is about to rename it, or to remove it as abandoned.
  for (int tries_left = 200;; --tries_left) {
    try {
      return open_locked(draft_of(path_), O_CREAT);
    } catch (const InUse&) {
      if (tries_left == 0) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }
}

bool LockedFile::is_at(const fs::path& path) const { return is_same_file(locked_, path); }

void LockedFile::write(std::string_view bytes) {
  // The lock on the draft also keeps two programs from creating the same file at once.
  Descriptor draft = open_draft();
  const fs::path draft_path = draft_of(path_);
  if (struct stat current{}; stat(path_.c_str(), &current) == 0) {
    if (!is_at(path_)) {
      unlink(draft_path.c_str());
      throw InUse(shown(name_) + " has been written by another program");
    }
    fchmod(draft.number(), current.st_mode & 0777);
  }
  std::error_code cause = ftruncate(draft.number(), 0) != 0 ? last_error() : write_all(draft.number(), bytes);
  if (!cause && (fsync(draft.number()) != 0 || rename(draft_path.c_str(), path_.c_str()) != 0))
    cause = last_error();
  if (cause) {
    unlink(draft_path.c_str());
    throw cannot_write(name_, cause);
  }
  locked_ = std::move(draft);
  sync_folder_of(path_);
}

LockedFile write_new_file(const std::function<std::string(int)>& name, std::string_view bytes) {
  for (int number = 1;; ++number) {
    if (std::error_code missing; fs::exists(name(number), missing)) continue;
    try {
      LockedFile file(name(number));
      if (file.exists()) continue;
      file.write(bytes);
      return file;
    } catch (const InUse&) {
      continue;
    }
  }
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') && name.ends_with(".json.tmp")) remove_if_abandoned(entry->path());
  }
}

}  // namespace connect4::platform
