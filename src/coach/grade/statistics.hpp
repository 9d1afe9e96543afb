#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "connect4/grade.hpp"

namespace connect4::coach {

/// McNemar's sign test, from the positions that only the agent got right and those that only its rival did.
Standing compare(std::uint64_t only_agent, std::uint64_t only_rival);

/// The agent's place in a sentence.
std::string standing_in_words(const std::vector<Rung>& ladder);

}  // namespace connect4::coach
