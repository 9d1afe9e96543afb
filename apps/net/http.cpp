#include "net/http.hpp"

#include <arpa/inet.h>
#include <libwebsockets.h>

#include <algorithm>
#include <array>

#include "formats/text.hpp"

namespace connect4::cli::http {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{32} * 1024;
/// A download that takes nothing for this long is dropped.
constexpr int kStalledSeconds = 30;

std::string header(lws* connection, lws_token_indexes name) {
  std::string value(static_cast<std::size_t>(lws_hdr_total_length(connection, name)) + 8, '\0');
  const int length = lws_hdr_copy(connection, value.data(), static_cast<int>(value.size()), name);
  return length < 0 ? "?" : value.substr(0, static_cast<std::size_t>(length));
}

int refuse(lws* connection, unsigned status, const char* cause) {
  return lws_return_http_status(connection, status, cause) == 0 ? 1 : -1;
}

int finish(lws* connection) { return lws_http_transaction_completed(connection) == 0 ? 0 : -1; }

/// An IPv6 customer has a whole /64, so that is what counts as one client.
std::string network_of(const std::string& address) {
  in6_addr bytes{};
  if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1) return printable(address, INET6_ADDRSTRLEN);
  if (IN6_IS_ADDR_V4MAPPED(&bytes)) return address.substr(address.rfind(':') + 1);
  if (!IN6_IS_ADDR_LOOPBACK(&bytes)) std::fill_n(bytes.s6_addr + 8, 8, 0);
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET6, &bytes, text.data(), text.size());
}

}  // namespace

int start_answer(lws* connection, const Page& page, Unsent& unsent) {
  const bool is_get = lws_hdr_total_length(connection, WSI_TOKEN_GET_URI) > 0;
  if (!is_get && lws_hdr_total_length(connection, WSI_TOKEN_HEAD_URI) == 0) {
    refuse(connection, HTTP_STATUS_METHOD_NOT_ALLOWED, "Only GET and HEAD are served.");
    return -1;
  }
  std::array<unsigned char, LWS_PRE + 512> buffer{};
  unsigned char* const start = buffer.data() + LWS_PRE;
  unsigned char* const end = buffer.data() + buffer.size();
  unsigned char* at = start;
  const auto add = [&](const char* name, std::string_view value) {
    return lws_add_http_header_by_name(connection, reinterpret_cast<const unsigned char*>(name),
                                       reinterpret_cast<const unsigned char*>(&value.front()),
                                       static_cast<int>(value.size()), &at, end) == 0;
  };
  const bool is_sent =
      lws_add_http_common_headers(connection, static_cast<unsigned>(page.status), page.type, page.body.size(),
                                  &at, end) == 0 &&
      add("cache-control:", page.never_changes ? "max-age=31536000, immutable" : "no-cache") &&
      add("x-content-type-options:", "nosniff") &&
      add("content-security-policy:", "frame-ancestors 'self'") &&
      lws_finalize_write_http_header(connection, start, &at, end) == 0;
  if (!is_sent) return -1;
  if (!is_get || page.body.empty()) return finish(connection);
  unsent = {&page.body.front(), page.body.size()};
  lws_callback_on_writable(connection);
  return 0;
}

int go_on_answering(lws* connection, Unsent& unsent) {
  if (unsent.size == 0) return 0;
  const std::size_t size = std::min(unsent.size, kChunkBytes);
  std::array<unsigned char, LWS_PRE + kChunkBytes> buffer;
  std::copy_n(unsent.bytes, size, buffer.data() + LWS_PRE);
  unsent = {unsent.bytes + size, unsent.size - size};
  const lws_write_protocol kind = unsent.size == 0 ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP;
  if (lws_write(connection, buffer.data() + LWS_PRE, size, kind) < 0) return -1;
  lws_set_timeout(connection, PENDING_TIMEOUT_HTTP_CONTENT, kStalledSeconds);
  if (unsent.size == 0) return finish(connection);
  lws_callback_on_writable(connection);
  return 0;
}

int check_upgrade(lws* connection, std::string_view protocol) {
  if (lower_case(protocol) != "websocket" || header(connection, WSI_TOKEN_GET_URI) != "/live")
    return refuse(connection, HTTP_STATUS_NOT_FOUND, "Live games are at /live, over a WebSocket.");
  // Only browsers name an origin, and a page cannot make them leave it out.
  const std::string origin = lower_case(header(connection, WSI_TOKEN_ORIGIN));
  const std::string host = lower_case(header(connection, WSI_TOKEN_HOST));
  if (origin.empty() || origin == "http://" + host || origin == "https://" + host) return 0;
  return refuse(connection, HTTP_STATUS_FORBIDDEN, "A page from another site may not connect.");
}

std::string client_of(lws* connection) {
  std::array<char, 64> text{};
  lws_get_peer_simple(connection, text.data(), text.size());
  std::string peer = network_of(text.data());
  if (!peer.starts_with("127.") && peer != "::1") return peer;
  // Only the last address is the proxy's own word; a client can send any before it.
  const std::string forwarded = header(connection, WSI_TOKEN_X_FORWARDED_FOR);
  return network_of(std::string(trimmed(std::string_view(forwarded).substr(forwarded.rfind(',') + 1))));
}

}  // namespace connect4::cli::http
