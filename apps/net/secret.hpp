#pragma once

#include <string>
#include <string_view>

/// A seat belongs to whoever knows its secret. The player makes it up, so that a lost answer loses no seat.
namespace connect4::cli {

/// 128 bits from the system, in hexadecimal. Throws Error.
std::string new_secret();
/// SHA-256, in hexadecimal. The server keeps only this of a secret.
std::string digest_of(std::string_view text);

}  // namespace connect4::cli
