#include <array>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>
#include <utility>

#include "bytes.hpp"
#include "connect4/book.hpp"

namespace connect4 {

std::shared_ptr<const Book> Book::load(const std::filesystem::path& path) {
  const auto fail = [&] {
    throw Error("cannot read " + path.string() + ": " + std::generic_category().message(errno));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) fail();
  try {
    std::error_code unknown_size;
    const bool too_large = std::filesystem::file_size(path, unknown_size) > kMaxBytes && !unknown_size;
    book::Bytes bytes;
    std::array<std::uint8_t, 1 << 16> chunk{};
    for (std::size_t got = chunk.size(); got == chunk.size();) {
      got = std::fread(chunk.data(), 1, chunk.size(), file.get());
      if (std::ferror(file.get()) != 0) fail();
      bytes.insert(bytes.end(), chunk.begin(), chunk.begin() + got);
      if (too_large || bytes.size() > kMaxBytes) throw InvalidBook("a book may have at most 512 MB");
      if (!bytes.empty() && bytes[0] != book::kMagic[0]) break;  // no need to read the rest of something else
    }
    return from_bytes(std::move(bytes));
  } catch (const InvalidBook& error) {
    throw InvalidBook(path.string() + ": " + error.what());
  }
}

}  // namespace connect4
