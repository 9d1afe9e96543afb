#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "connect4/error.hpp"

namespace connect4 {

/// Somebody's text, made safe to show on one line of a terminal. Control characters, invisible characters and
/// bytes that are not UTF-8 become `?`, and text of more than `max_characters` is cut short with `...`.
/// The joiners U+200C and U+200D, which Persian and emoji need, stay unless they start the text.
std::string printable(std::string_view text, std::size_t max_characters = 60);

/// Without the white space at either end.
std::string_view trimmed(std::string_view text);

/// With ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// Undoes what editors and keyboards do to plain text: full-width characters and typographic spaces, dashes
/// and quotes become ASCII, and zero-width characters go, but for joiners in other scripts and emoji.
std::string plain_typing(std::string_view text);

/// A whole number in decimal with an optional sign, and nothing else. Empty if it does not fit.
std::optional<int> parse_int(std::string_view text);

/// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);

/// Turns a file's bytes into UTF-8, piece by piece. A byte order mark is dropped, and tells UTF-16 apart.
class TextDecoder {
 public:
  /// Holds back the end of `bytes` if it is only part of a mark or of a UTF-16 character.
  std::string decode(std::string_view bytes);
  /// Whatever was held back at the end of the file.
  std::string finish();

 private:
  /// By its name for iconv. Empty until the first bytes tell it.
  std::string encoding_;
  std::string held_;
};

/// A whole file through a TextDecoder.
std::string decoded(std::string_view bytes);

}  // namespace connect4
