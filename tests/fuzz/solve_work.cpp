#include <filesystem>
#include <fstream>

#include "fuzzing.hpp"
#include "long_solve/long_solve.hpp"
#include "platform/system.hpp"

void connect4::fuzz::try_input(std::string_view input) {
  const auto folder =
      std::filesystem::temp_directory_path() / ("solve-work-" + std::to_string(platform::process_id()));
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "results.txt", std::ios::binary) << input;
  try {
    const StoredWork work = read_work(folder);
    LongSolve solve(folder, work.root, Precision::exact);
    require(solve.is_finished() || solve.take(), "an unfinished solve has a job");
    require(read_work(folder).results.size() == work.results.size(), "opening the work loses no result");
  } catch (const Error& error) {
    require_fit_to_show(error.what());
  }
  std::filesystem::remove_all(folder);
}
