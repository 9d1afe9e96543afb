#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "connect4/error.hpp"
#include "platform/streams.hpp"

/// Files that outlast a kill or a power cut, their locks, and the folders that hold them. Whatever fails
/// throws an Error that names the file.
namespace connect4::platform {

/// Another program has the lock, or has just made the file.
class InUse : public Error {
 public:
  using Error::Error;
};

Error cannot_write(const std::filesystem::path& path, const std::error_code& cause);
InvalidInput cannot_read(const std::filesystem::path& path, const std::error_code& cause);

/// Where the user's games and progress are: $XDG_DATA_HOME/connect4, by default under ~/.local/share.
std::filesystem::path data_folder();
/// Makes a folder and its missing parents for their owner alone, as the XDG specification asks.
void create_private_folders(const std::filesystem::path& folder);
/// The lock lasts as long as the result. Throws InUse, unless it `waits`.
[[nodiscard]] Descriptor lock_folder(const std::filesystem::path& folder, bool waits);

Descriptor open_to_read(const std::filesystem::path& path);
/// At most `max_bytes` and one more, so that the caller can tell a file that is too long.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);
/// Makes an empty file for its owner alone. It must not exist.
void create_private_file(const std::filesystem::path& path);
/// Waits until a file that something else wrote is on the disk, with its name.
void sync_file(const std::filesystem::path& path);
/// Gives a file to whoever works with `place`: the owner of its folder or, if that is root, its own owner.
void give_to_owner_of(const std::filesystem::path& file, const std::filesystem::path& place);

/// A file that is locked against other copies of the program for as long as this lives.
///
/// Each version is written beside it as .NAME.tmp, synced, and renamed over it, so the file is always whole.
/// The new version is locked before the rename, so the lock never lapses and needs no file of its own.
class LockedFile {
 public:
  /// The file need not exist. Only removes a version that a kill left unfinished. Throws InUse.
  explicit LockedFile(const std::filesystem::path& path);

  /// As it was given.
  const std::string& name() const { return name_; }
  bool exists() const { return locked_.is_open(); }
  bool is_at(const std::filesystem::path& path) const;
  /// Returns once the bytes are on the disk, or else leaves the last version. Throws InUse if another program
  /// has put a file in its place.
  void write(std::string_view bytes);

 private:
  Descriptor open_locked(const std::filesystem::path& path, int flags) const;
  Descriptor open_draft() const;

  std::string name_;
  /// With symbolic links followed, so that a rename does not replace one.
  std::filesystem::path path_;
  Descriptor locked_;
};

inline void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  LockedFile(path).write(bytes);
}

/// Writes the first of `name(1)`, `name(2)` and so on that does not exist.
LockedFile write_new_file(const std::function<std::string(int)>& name, std::string_view bytes);

/// Removes the unfinished versions of JSON files that killed programs left in a folder of ours.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace connect4::platform
