#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

/// Standard output and standard error. Any thread may call these.
namespace connect4::cli {

/// The reader of standard output has gone, as `head` does. The program ends without a message.
class OutputClosed : public std::exception {};

bool input_is_terminal();
bool output_is_terminal();
inline bool is_on_terminal() { return input_is_terminal() && output_is_terminal(); }
/// True if standard output is a terminal that should get colour.
bool output_has_colour();
/// True if the locale's encoding is UTF-8.
bool terminal_has_utf8();

/// Results. They are gathered for a few milliseconds at most while more keep coming, so call `flush_output`
/// before waiting or working for long. All three throw OutputClosed, or Error for a full disk and the like.
void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();

/// "connect4: message" on standard error, after the results so far. Control characters are made harmless.
void print_error(std::string_view message);
/// A line on standard error, as it is.
void print_note(std::string_view message);

/// Shows one line on standard error, if that is a terminal, until the next call or other output.
/// Also flushes the results, and throws as `flush_output` does, or if their reader has gone: as
/// `Limits::on_progress`, it ends a search whose answer nobody would get.
void show_progress(std::string_view text);
bool shows_progress();
void clear_progress() noexcept;

/// Writes what is left, ignoring failure.
void close_console() noexcept;

/// "1,234,567".
std::string with_separators(std::uint64_t number);

}  // namespace connect4::cli
