#include <exception>
#include <new>
#include <system_error>

#include "cli/io/companion.hpp"
#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/options/command.hpp"
#include "cli/options/command_line.hpp"

namespace connect4::cli {
namespace {

ExitStatus run_command(int argc, char** argv) {
  try {
    return run_command_line(command_table(), {argv + 1, argv + argc});
  } catch (const NeedsCompanion&) {
    throw_if_interrupted();
    become_companion(argv);
  }
}

ExitStatus run(int argc, char** argv) {
  try {
    open_console();
    catch_interrupts();
    const ExitStatus status = run_command(argc, argv);
    flush_output();
    return status;
  } catch (const Interrupted&) {
    return ExitStatus::interrupted;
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
  die_if_interrupted_by_key();
  return static_cast<int>(interrupted() ? ExitStatus::interrupted : status);
}
