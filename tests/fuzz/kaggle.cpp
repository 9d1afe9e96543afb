#include "reading.hpp"

void connect4::fuzz::try_input(std::string_view input) { read(ReaderInput(input), "kaggle"); }
