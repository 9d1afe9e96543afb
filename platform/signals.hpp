#pragma once

#include <atomic>
#include <exception>

namespace connect4::platform {

/// Unwinds to `main` after Ctrl-C.
class Interrupted : public std::exception {};

/// From now on Ctrl-C only sets the flag below, and a second one ends the program. A closed pipe and a file
/// size limit become failed writes. A signal that is ignored stays so: `nohup` and a script's `&` rely on
/// that.
void catch_interrupts();
/// From now on SIGTERM, SIGHUP and SIGQUIT also only set the flag, so that the program can tidy up.
void interrupt_on_termination();
/// Sets the flag after so long, as Ctrl-C would, but `die_if_interrupted` then lets the program live.
void interrupt_after(double seconds);
/// Whether that is what set the flag.
bool time_is_up();
/// Call last: dies by the signal that set the flag, if one did. Otherwise a shell would go on with its loop.
void die_if_interrupted();

const std::atomic<bool>& interrupt_flag();
inline bool interrupted() { return interrupt_flag(); }
inline void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}
/// Can be read once the flag is set, whichever thread got the signal. For waiting on; never read it.
int interrupt_stream();

/// Until it is released, the group is killed if a signal ends this program.
void adopt_process_group(int group);
void release_process_group(int group);

/// While this lives, no signal ends or suspends the program, so that it can restore the terminal first.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

  /// Whether Ctrl-Z came since the last call.
  bool wants_suspend();
  /// Returns once the program is continued.
  void suspend();
  /// Whether it was continued since the last call.
  bool was_continued();
};

}  // namespace connect4::platform
