#include "cli/io/companion.hpp"

#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cerrno>
#include <system_error>

#include "formats/text.hpp"

namespace connect4::cli {

void become_companion(char** argv) {
  const std::filesystem::path here = program_folder();
  // As built, and as installed.
  for (const std::filesystem::path& folder : {here, here.parent_path() / "libexec"}) {
    const std::filesystem::path program = folder / "connect4-live";
    execv(program.c_str(), argv);
    if (const int cause = errno; cause != ENOENT)
      throw Error("cannot start " + printable(program.string(), 200) + ": " +
                  std::generic_category().message(cause));
  }
  throw Error("live play needs the program connect4-live, which is not in " + printable(here.string(), 200) +
              " or in ../libexec; `make` builds it");
}

std::filesystem::path program_folder() {
  std::error_code failure;
#ifdef __APPLE__
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string path(size, '\0');
  _NSGetExecutablePath(path.data(), &size);
  const std::filesystem::path program = std::filesystem::canonical(path.c_str(), failure);
#else
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", failure);
#endif
  if (failure) throw Error("cannot find this program's folder: " + failure.message());
  return program.parent_path();
}

}  // namespace connect4::cli
