#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "connect4/grade.hpp"
#include "connect4/rating.hpp"

// The reports on an agent, for people. Every line is ended.
namespace connect4 {

struct GradeTableStyle {
  enum class Part : std::uint8_t { heading, own_row, alarm, sentence };

  int first_column = 1;
  int label_width = 18;
  /// A front end's colours and wrapping.
  std::function<std::string(Part, const std::string&)> dress = [](Part, const std::string& text) {
    return text;
  };
};

/// The marks, the ladder and the faults. A front end draws the worst mistakes itself.
std::string grade_table(const Grade& grade, const std::string& agent, const GradeTableStyle& style = {});

/// The summary, and the games against each level.
std::string rating_table(const Rating& rating);

}  // namespace connect4
