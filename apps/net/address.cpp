#include "net/address.hpp"

#include <optional>

#include "formats/text.hpp"
#include "live/protocol.hpp"

namespace connect4::cli {
namespace {

constexpr std::string_view kIdCharacters = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::size_t kLongestAddress = 200;

bool is_made_of(std::string_view text, std::string_view others) {
  return lower_case(text).find_first_not_of(std::string(kIdCharacters).append(others)) == std::string::npos;
}

}  // namespace

std::string Address::authority() const {
  const std::string name = bracketed_host();
  return port == (is_secure ? 443 : 80) ? name : name + ':' + std::to_string(port);
}

Address parse_address(std::string_view text) {
  std::string_view rest = trimmed(text.substr(0, text.find_first_of("?#")));
  Address address;
  address.is_secure = lower_case(rest).starts_with("https://");
  if (address.is_secure || lower_case(rest).starts_with("http://")) rest.remove_prefix(rest.find('/') + 2);

  std::string_view host = rest.substr(0, rest.find('/'));
  address.folder = rest.substr(host.size());
  if (address.folder.ends_with("/index.html")) address.folder.erase(address.folder.rfind('/'));
  if (!address.folder.ends_with('/')) address.folder += '/';

  std::optional<int> port = address.is_secure ? 443 : 80;
  if (const std::size_t colon = host.rfind(':'); colon != std::string_view::npos && !host.ends_with(']')) {
    port = parse_int(host.substr(colon + 1));
    host = host.substr(0, colon);
  }
  const bool is_bracketed = host.starts_with('[') && host.ends_with(']');
  address.host = lower_case(is_bracketed ? host.substr(1, host.size() - 2) : host);
  address.port = port.value_or(0);
  if (address.host.empty() || !is_made_of(address.host, is_bracketed ? ":." : ".-_") || address.port < 1 ||
      address.port > 65535 || !is_made_of(address.folder, "/.-_~%") || rest.size() > kLongestAddress) {
    throw InvalidInput("'" + printable(text) +
                       "' is not a server's address, such as http://192.168.1.5:8044");
  }
  return address;
}

GameLink parse_game_link(std::string_view text) {
  const std::optional<Link> link = find_link(text);
  if (!link || link->live.empty())
    throw InvalidInput("'" + printable(text) + "' is not the link of a live game, which ends in #live=...");
  return {parse_address(link->page), link->live};
}

}  // namespace connect4::cli
