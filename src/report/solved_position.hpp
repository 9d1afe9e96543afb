#pragma once

#include <string>

#include "connect4/dataset.hpp"

namespace connect4 {

/// One answer of `solve`, and the four ways to write it. None ends with a newline.
struct SolvedPosition {
  const Position& position;
  const Answer& answer;
  const Query& query;
  int first_column = 1;
  bool order_known = true;

  /// "4455 18", for other programs.
  std::string as_line() const;
  std::string as_json() const;
  /// A row under `csv_header`, for the position on line `input_line`.
  std::string as_csv(std::size_t input_line) const;
  /// The board and plain words, for a person.
  std::string as_words() const;
};

std::string csv_header(const Query& query, const Notation& notation);

/// Writes a data set's rows as `solve` writes the scores of all columns.
struct DatasetWriter {
  enum class Format : std::uint8_t { text, csv, json };

  Format format = Format::text;
  bool has_splits = false;
  int first_column = 1;
  std::size_t written = 0;

  /// The next row's line, ended, and after the header if there is one to write.
  std::string lines(const DatasetRow& row);
};

}  // namespace connect4
