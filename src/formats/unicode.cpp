#include "formats/unicode.hpp"

#include <iconv.h>

#include <bit>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "formats/text.hpp"

namespace connect4 {
namespace {

/// The least character that takes so many bytes, and then the end of Unicode.
constexpr char32_t kLeastOfLength[] = {0, 0, 0x80, 0x800, 0x10000, 0x110000};

}  // namespace

char32_t formats::take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const auto length = static_cast<std::size_t>(std::countl_one(first));
  if (length == 0) return first;
  if (length == 1 || length > 4 || length > text.size() + 1) return kReplacementCharacter;
  char32_t code = first & (0x7f >> length);
  for (const char byte : text.substr(0, length - 1)) {
    if ((byte & 0xc0) != 0x80) return kReplacementCharacter;
    code = (code << 6) | (byte & 0x3f);
  }
  if (code < kLeastOfLength[length] || code >= kLeastOfLength[5] || (code >= 0xd800 && code < 0xe000))
    return kReplacementCharacter;
  text.remove_prefix(length - 1);
  return code;
}

void formats::append_character(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  int more = code < kLeastOfLength[3] ? 1 : code < kLeastOfLength[4] ? 2 : 3;
  text += static_cast<char>((0xff80 >> more) | (code >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80 | ((code >> (6 * more)) & 0x3f));
}

std::string TextDecoder::decode(std::string_view bytes) {
  held_ += bytes;
  constexpr std::pair<std::string_view, const char*> kMarks[] = {
      {"\xef\xbb\xbf", "UTF-8"}, {"\xff\xfe", "UTF-16LE"}, {"\xfe\xff", "UTF-16BE"}, {"", "UTF-8"}};
  for (const auto& [mark, encoding] : kMarks) {
    if (!encoding_.empty()) break;
    if (held_.size() < mark.size() && mark.starts_with(held_)) return {};
    if (!held_.starts_with(mark)) continue;
    held_.erase(0, mark.size());
    encoding_ = encoding;
  }
  if (encoding_ == "UTF-8") return std::exchange(held_, {});

  iconv_t converter = iconv_open("UTF-8", encoding_.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Unsupported("this system cannot read UTF-16");
  std::string text(2 * held_.size(), '\0');
  char* in = held_.data();
  char* out = text.data();
  std::size_t left = held_.size();
  std::size_t room = text.size();
  while (iconv(converter, &in, &left, &out, &room) == SIZE_MAX && errno == EILSEQ) {
    // Half a surrogate pair becomes U+FFFD.
    in[0] = encoding_ == "UTF-16LE" ? '\xfd' : '\xff';
    in[1] = encoding_ == "UTF-16LE" ? '\xff' : '\xfd';
  }
  iconv_close(converter);
  held_.erase(0, held_.size() - left);
  text.resize(text.size() - room);
  return text;
}

std::string TextDecoder::finish() { return std::exchange(held_, {}).empty() ? "" : "\ufffd"; }

std::string decoded(std::string_view bytes) {
#ifdef __EMSCRIPTEN__
  // The page has used the browser's decoder, so iconv's 130 kB of tables are not linked.
  return std::string(bytes);
#else
  TextDecoder decoder;
  const std::string text = decoder.decode(bytes);
  return text + decoder.finish();
#endif
}

}  // namespace connect4
