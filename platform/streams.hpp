#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

/// Terminals, pipes and open files.
namespace connect4::platform {

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

/// An open stream that closes itself.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// Call first. A file that was opened in the place of a closed standard stream would get the output.
void reserve_standard_streams();

bool is_terminal(int stream);
/// 80 if it is not known.
std::size_t terminal_columns(int stream);
/// Whether the locale that is set encodes text as UTF-8.
bool locale_is_utf8();

/// Waits until `stream` can be read or has ended; returns false if `timeout_ms` passed first, or any signal
/// came. A negative time-out never passes. Throws Interrupted.
bool wait_for_input(int stream, int timeout_ms = -1);
/// How many bytes came: 0 at the end, and nothing if it should be tried again. Throws std::system_error.
std::optional<std::size_t> read_some(int stream, std::span<char> bytes);

/// Waits for a slow reader, but gives up with `std::errc::interrupted` after Ctrl-C.
std::error_code write_all(int stream, std::string_view bytes);
/// Whether a short write would return at once.
bool can_write_now(int stream);
bool reader_has_gone(int stream);

}  // namespace connect4::platform
