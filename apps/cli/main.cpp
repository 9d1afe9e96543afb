#include <exception>
#include <new>
#include <system_error>

#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/options/command.hpp"
#include "cli/options/command_line.hpp"
#include "platform/process.hpp"

namespace connect4::cli {
namespace {

/// The commands that use the network run in a program of their own. Loading its libraries takes longer than
/// the whole of a short `solve`, and a first game should not wait for it to be built.
[[noreturn]] void become_live_program(char** argv) {
  const std::filesystem::path here = platform::program_folder();
  // As built, and as installed.
  for (const std::filesystem::path& folder : {here, here.parent_path() / "libexec"}) {
    if (exists(folder / "connect4-live")) platform::become(folder / "connect4-live", argv);
  }
  throw Error("live games need the program connect4-live, which is not built yet; run `make`");
}

ExitStatus run_command(int argc, char** argv) {
  try {
    return run_command_line(command_table(), {argv + 1, argv + argc});
  } catch (const NeedsLiveProgram&) {
    throw_if_interrupted();
    become_live_program(argv);
  }
}

ExitStatus run(int argc, char** argv) {
  try {
    platform::reserve_standard_streams();
    platform::catch_interrupts();
    const ExitStatus status = run_command(argc, argv);
    flush_output();
    if (platform::time_is_up()) print_error("the time is up, so this is only what was finished by then");
    return status;
  } catch (const Interrupted&) {
    if (!platform::time_is_up()) return ExitStatus::interrupted;
    print_error("the time was up before there was any result; give a longer --timeout");
  } catch (const OutputClosed&) {
    return ExitStatus::failure;
  } catch (const UsageError& error) {
    print_error(error.what());
    return ExitStatus::usage;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::system_error& error) {
    const bool is_thread = error.code() == std::errc::resource_unavailable_try_again;
    print_error(is_thread ? "the system has no room for another thread" : error.what());
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return ExitStatus::failure;
}

}  // namespace
}  // namespace connect4::cli

int main(int argc, char** argv) {
  using namespace connect4::cli;
  const ExitStatus status = run(argc, argv);
  close_console();
  connect4::platform::die_if_interrupted();
  return static_cast<int>(status);
}
