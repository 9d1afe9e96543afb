#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/program.hpp"

struct VTerm;

namespace connect4::testing {

inline constexpr std::string_view kUp = "\x1bOA";
inline constexpr std::string_view kDown = "\x1bOB";
inline constexpr std::string_view kRight = "\x1bOC";
inline constexpr std::string_view kLeft = "\x1bOD";
inline constexpr std::string_view kEnter = "\r";
inline constexpr std::string_view kCtrlC = "\x03";
inline constexpr std::string_view kCtrlZ = "\x1a";

/// The program on a real pseudo-terminal, with a terminal emulator (libvterm) to show what a person would
/// see.
class PseudoTerminal {
 public:
  explicit PseudoTerminal(const Launch& launch, int columns = 80, int rows = 24);
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  Process& process() { return *process_; }
  void type(std::string_view keys) { process_->send(keys); }
  /// Screen positions count from 0 at the top left.
  void click(int column, int row);
  void resize(int columns, int rows);

  /// What is on the screen now, one line for each row.
  std::string screen();
  /// Each returns the screen that satisfied it.
  std::string wait_for(std::string_view text);
  std::string wait_until(const std::function<bool(const std::string& screen)>& done);
  /// Waits for ASCII `text` and returns the column and row where it starts.
  std::pair<int, int> find(std::string_view text);

  /// True if the terminal is as a shell expects it: line by line, with echo.
  bool is_cooked() const;

 private:
  int master_ = -1;
  VTerm* emulator_ = nullptr;
  std::size_t emulated_ = 0;
  std::optional<Process> process_;
};

}  // namespace connect4::testing
