#include "grade_statistics.hpp"

#include <cmath>
#include <optional>

#include "words.hpp"

namespace connect4 {
namespace {

constexpr double kZ95 = 1.959964;

double wilson_bound(const Rate& rate, double z) {
  const auto total = static_cast<double>(rate.total);
  const double share = rate.share();
  const double spread = z * std::sqrt((share * (1 - share) / total) + (z * z / (4 * total * total)));
  return (share + (z * z / (2 * total)) + spread) / (1 + (z * z / total));
}

}  // namespace

double Rate::share() const { return total == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(total); }
double Rate::low() const { return hits == 0 ? 0 : wilson_bound(*this, -kZ95); }
double Rate::high() const { return hits == total ? 1 : wilson_bound(*this, kZ95); }

namespace coach {

Standing compare(std::uint64_t only_agent, std::uint64_t only_rival) {
  // The 1 is the continuity correction, without which four positions would already seem to settle it.
  const double lead = std::abs(static_cast<double>(only_agent) - static_cast<double>(only_rival)) - 1;
  if (lead <= kZ95 * std::sqrt(static_cast<double>(only_agent + only_rival))) return Standing::similar;
  return only_agent > only_rival ? Standing::stronger : Standing::weaker;
}

std::string standing_in_words(const std::vector<Rung>& ladder) {
  std::optional<Level> beaten;
  std::optional<Level> unbeaten;
  std::vector<std::string> peers;
  for (const Rung& rung : ladder) {
    if (rung.agent_is == Standing::stronger) beaten = rung.level;
    if (rung.agent_is == Standing::weaker && !unbeaten) unbeaten = rung.level;
    if (rung.agent_is == Standing::similar) peers.emplace_back(to_string(rung.level));
  }
  if (peers.size() == ladder.size())
    return ladder.empty() ? "" : "Too few positions to tell the levels apart.";

  std::string text;
  const auto add = [&](const std::string& part) { text.append(text.empty() ? "" : ", ").append(part); };
  if (beaten) add(std::string("stronger than ").append(to_string(*beaten)));
  if (!peers.empty()) add("on a par with " + listed(peers));
  if (unbeaten) add(std::string("weaker than ").append(to_string(*unbeaten)));
  return capitalised(text) + ".";
}

}  // namespace coach
}  // namespace connect4
