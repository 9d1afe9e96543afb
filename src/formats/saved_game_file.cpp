#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "connect4/saved_game.hpp"
#include "formats/text.hpp"
#include "saved_game_phrases.hpp"

namespace connect4 {

SavedGame load_saved_game(const std::filesystem::path& path) {
  const auto close = [](std::FILE* file) { static_cast<void>(std::fclose(file)); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"), close);
  std::string bytes(SavedGame::kMaxBytes + 1, '\0');
  if (file) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (!file || std::ferror(file.get()) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw InvalidInput(formats::saved::kCannotRead(printable(path.string(), 200), cause));
  }
  try {
    return parse_saved_game(bytes);
  } catch (const InvalidInput& error) {
    throw InvalidInput(formats::saved::kAbout(verbatim(printable(path.string(), 200)), error.message()));
  }
}

}  // namespace connect4
