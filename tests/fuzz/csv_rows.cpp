#include "reading.hpp"

void connect4::fuzz::try_input(std::string_view input) {
  const ReaderInput given(input);
  read(given, "uci");
  if (given.names_format) read(given, "moves");
}
