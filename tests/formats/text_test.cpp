#include "formats/text.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "connect4/random.hpp"
#include "formats/json.hpp"

namespace connect4 {
namespace {

using namespace std::string_literals;

TEST(Text, PrintableHidesWhatATerminalWouldObey) {
  EXPECT_EQ(printable("a\x1b[2J\a\0\x7f"s), "a?[2J???");
  EXPECT_EQ(printable("\xc2\x9b\x9b\xc0\x9b\xed\xa0\x80"), "???????");
  EXPECT_EQ(printable("\u200b\u2028"), "??");
  EXPECT_EQ(printable("é四🙂"), "é四🙂");
  EXPECT_EQ(printable("ééé", 3), "ééé");
  EXPECT_EQ(printable("éééé", 3), "ééé...");
}

TEST(Text, JoinersStayInAName) {
  for (const std::string name : {"علی\u200cرضا", "👩\u200d🚀", "🏳\ufe0f\u200d🌈", "क्\u200dष"}) {
    EXPECT_EQ(printable(name), name);
    EXPECT_EQ(plain_typing(name), name);
  }
  EXPECT_EQ(printable("\u200d"), "?");
  EXPECT_EQ(plain_typing("4\u200d5"), "45");
}

TEST(Text, OnlyWellFormedCharactersPass) {
  EXPECT_EQ(printable("\u00a1\u07ff\u0800\uffff\U00010000\U0010ffff"),
            "\u00a1\u07ff\u0800\uffff\U00010000\U0010ffff");
  EXPECT_EQ(printable("\xe0\x9f\xbf \xf0\x8f\xbf\xbf \xf4\x90\x80\x80 \xe2\x82 \xf0\x9f"),
            "??? ???? ???? ?? ??");
}

TEST(Text, AnyBytesBecomeSafeAndStaySo) {
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes(static_cast<std::size_t>(random.below(12)), ' ');
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    const std::string safe = printable(bytes);
    EXPECT_EQ(printable(safe), safe);
    const std::string both = safe + json_text(bytes);
    EXPECT_TRUE(
        std::none_of(both.begin(), both.end(), [](char byte) { return (byte & 0xe0) == 0 || byte == 0x7f; }));
  }
}

TEST(Text, ParsesOnlyWholeNumbersThatFit) {
  EXPECT_EQ(parse_int("+7"), 7);
  EXPECT_EQ(parse_int("-1000"), -1000);
  for (const char* text : {"", "+", "+-1", "1 ", "1.0", "0x1", "4294967300"})
    EXPECT_FALSE(parse_int(text)) << text;
}

TEST(Text, TypographyIsUndone) {
  EXPECT_EQ(plain_typing("４，４\u00a0\u22123\u200b “7×6”"), "4,4 -3 \"7x6\"");
}

TEST(Text, ABrokenUtf16CharacterCostsOnlyItself) {
  const auto decoded = [](const std::string& bytes) {
    TextDecoder decoder;
    const std::string text = decoder.decode("\xff\xfe" + bytes);
    return text + decoder.finish();
  };
  EXPECT_EQ(decoded("x\0\x3d\xd8o\0\x42\xdex\0\x3d\xd8"s), "x\ufffdo\ufffdx\ufffd");
  std::string bytes = "x\0"s;
  std::string text = "x";
  for (int count = 0; count < 100; ++count) {
    bytes += "\x3d\xd8\x42\xde";
    text += "🙂";
  }
  EXPECT_EQ(decoded(bytes), text);
}

TEST(Text, DecodesTheSameHoweverTheBytesAreCut) {
  for (const std::string& bytes : {"4é🙂\n"s,
                                   "\xef\xbb\xbf"
                                   "4é🙂\n"s,
                                   "\xff\xfe"
                                   "4\0\xe9\0\x3d\xd8\x42\xde\n\0"s,
                                   "\xfe\xff\0"
                                   "4\0\xe9\xd8\x3d\xde\x42\0\n"s}) {
    for (std::size_t piece = 1; piece <= bytes.size(); ++piece) {
      TextDecoder decoder;
      std::string text;
      for (std::size_t start = 0; start < bytes.size(); start += piece)
        text += decoder.decode(bytes.substr(start, piece));
      EXPECT_EQ(text + decoder.finish(), "4é🙂\n");
    }
  }
}

}  // namespace
}  // namespace connect4
