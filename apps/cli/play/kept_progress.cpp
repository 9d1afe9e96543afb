#include "cli/play/kept_progress.hpp"

#include <filesystem>
#include <utility>

#include "formats/text.hpp"
#include "platform/files.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

fs::path progress_path() { return platform::data_folder() / "progress.txt"; }

std::string not_kept(const Error& error) {
  return std::string("Progress is not being kept: ") + error.what();
}

}  // namespace

Moment time_now() {
  return std::chrono::duration_cast<Moment>(std::chrono::system_clock::now().time_since_epoch());
}

LearningEvents read_progress_file(const std::string& path) {
  const std::string bytes = platform::read_file(path, kMaxProgressBytes);
  try {
    return parse_progress(bytes);
  } catch (const InvalidInput& error) {
    throw InvalidInput(printable(path, 200) + ": " + error.what());
  }
}

LearningEvents stored_progress() {
  std::error_code error;
  const bool is_missing = !fs::exists(progress_path(), error) && !error;
  return is_missing ? LearningEvents() : read_progress_file(progress_path());
}

std::size_t store_progress(const LearningEvents& events) {
  const fs::path path = progress_path();
  platform::create_private_folders(path.parent_path());
  // The file itself is replaced, so its folder bears the lock.
  const platform::Descriptor lock = platform::lock_folder(path.parent_path(), /*waits=*/true);
  LearningEvents all = stored_progress();
  const std::size_t known = all.size();
  all.insert(all.end(), events.begin(), events.end());
  all = in_order(std::move(all));
  if (all.size() > known) platform::replace_file(path, format_progress(all));
  return all.size() - known;
}

Learner KeptProgress::learner() {
  LearningEvents events;
  try {
    events = stored_progress();
  } catch (const Error& error) {
    warning_ = not_kept(error);
  }
  events.insert(events.end(), unsaved_.begin(), unsaved_.end());
  return Learner(events);
}

void KeptProgress::add(const LearningEvents& events) {
  if (events.empty()) return;
  unsaved_.insert(unsaved_.end(), events.begin(), events.end());
  try {
    store_progress(unsaved_);
    unsaved_.clear();
    warning_.clear();
  } catch (const Error& error) {
    warning_ = not_kept(error);
  }
}

}  // namespace connect4::cli
