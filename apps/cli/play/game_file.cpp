#include "cli/play/game_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>

#include "formats/text.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

std::string resolved(const std::string& name) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  fs::path path = fs::absolute(name, error);
  for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

bool is_same_file(const Descriptor& file, const std::string& path) {
  struct stat held{};
  struct stat named{};
  return fstat(file.number(), &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_dev == named.st_dev &&
         held.st_ino == named.st_ino;
}

fs::path draft_of(const fs::path& game) {
  return game.parent_path() / ("." + game.filename().string() + ".tmp");
}

/// A draft is locked for as long as its writer lives.
void remove_if_abandoned(const fs::path& draft) {
  const Descriptor file(open(draft.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  if (file.is_open() && flock(file.number(), LOCK_EX | LOCK_NB) == 0 && is_same_file(file, draft))
    unlink(draft.c_str());
}

bool continues(const SavedGame& later, const SavedGame& earlier) {
  const std::vector<int> old_moves = earlier.game.moves();
  const std::vector<int> new_moves = later.game.moves();
  return old_moves.empty() || (later.game.rules() == earlier.game.rules() &&
                               later.players == earlier.players && old_moves.size() <= new_moves.size() &&
                               std::equal(old_moves.begin(), old_moves.end(), new_moves.begin()));
}

}  // namespace

void remove_abandoned_drafts(const std::string& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') && name.ends_with(".json.tmp")) remove_if_abandoned(entry->path());
  }
}

GameFile::GameFile(const std::string& path) : name_(path), path_(resolved(path)) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return;
  if (!S_ISREG(status.st_mode))
    throw Error("cannot save to " + printable(name_, 200) + ": it is not a plain file");
  locked_ = open_locked(path_, 0);
  remove_if_abandoned(draft_of(path_));
}

Error GameFile::failure(int error_number) const {
  return Error{"cannot save to " + printable(name_, 200) + ": " +
               std::generic_category().message(error_number)};
}

Descriptor GameFile::open_locked(const std::string& path, int flags) const {
  while (true) {
    Descriptor file(open(path.c_str(), flags | O_RDWR | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (!file.is_open()) throw failure(errno);
    // A file system without locks still gets its games saved.
    if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw GameInUse(printable(name_, 200) + " is in use by another connect4");
    }
    // Its last holder may have renamed it, or over it, between the open and the lock.
    if (is_same_file(file, path)) return file;
  }
}

Descriptor GameFile::open_draft(const std::string& path) const {
  // Whoever else has a draft is about to rename it, or to remove it as abandoned.
  for (int tries_left = 200;; --tries_left) {
    try {
      return open_locked(path, O_CREAT);
    } catch (const GameInUse&) {
      if (tries_left == 0) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }
}

bool GameFile::is_at(const std::string& path) const { return is_same_file(locked_, path); }

std::optional<SavedGame> GameFile::read() const {
  struct stat status{};
  if (!exists() || (fstat(locked_.number(), &status) == 0 && status.st_size == 0)) return std::nullopt;
  return load_saved_game(name_);
}

void GameFile::write(const SavedGame& saved) {
  const std::string text = format_saved_game(saved);
  const std::string draft_path = draft_of(path_);
  // The lock on the draft also keeps two programs from creating the same file at once.
  Descriptor draft = open_draft(draft_path);
  struct stat current{};
  if (stat(path_.c_str(), &current) == 0) {
    if (!is_at(path_)) {
      unlink(draft_path.c_str());
      throw GameInUse(printable(name_, 200) + " has been written by another program");
    }
    fchmod(draft.number(), current.st_mode & 0777);
  }
  if (!write_and_sync(draft, text) || rename(draft_path.c_str(), path_.c_str()) != 0) {
    const int cause = errno;
    unlink(draft_path.c_str());
    throw failure(cause);
  }
  locked_ = std::move(draft);
  sync_folder_of(path_);
}

std::string GameFile::take_over(const SavedGame& saved) {
  std::string note;
  try {
    if (const std::optional<SavedGame> earlier = read(); earlier && !continues(saved, *earlier)) {
      GameFile backup(name_ + ".bak");
      backup.read();  // throws unless it too may be replaced
      backup.write(*earlier);
      note = "The game that was in " + printable(name_, 200) + " is now in " + printable(backup.name(), 200) +
             ".";
    }
  } catch (const InvalidInput& error) {
    throw Error(error.what() + std::string("; it was left as it is"));
  }
  write(saved);
  return note;
}

}  // namespace connect4::cli
