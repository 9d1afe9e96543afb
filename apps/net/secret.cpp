#include "net/secret.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <array>

#include "formats/text.hpp"

namespace connect4::cli {

std::string new_secret() {
  std::array<unsigned char, 16> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) throw Error("the system gives no random numbers");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string digest_of(std::string_view text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> bytes{};
  SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), bytes.data());
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace connect4::cli
