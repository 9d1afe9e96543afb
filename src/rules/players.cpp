#include "connect4/players.hpp"

namespace connect4 {
namespace {

constexpr std::string_view kHuman = "human";
constexpr std::string_view kEnginePrefix = "ugi:";

}  // namespace

Seat parse_seat(std::string_view text) {
  if (text == kHuman) return {};
  if (text.starts_with(kEnginePrefix))
    return {Seat::Kind::engine, std::string(text.substr(kEnginePrefix.size()))};
  return Seat::level(text);
}

std::string to_string(const Seat& seat) {
  if (seat.kind == Seat::Kind::person) return std::string(kHuman);
  return seat.kind == Seat::Kind::engine ? std::string(kEnginePrefix) + seat.program : seat.program;
}

}  // namespace connect4
