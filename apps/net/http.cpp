#include "net/http.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/error.hpp>
#include <boost/asio/ip/address.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/url/authority_view.hpp>
#include <boost/url/parse.hpp>
#include <ctime>

namespace connect4::cli {
namespace {

namespace http = boost::beast::http;
using boost::beast::iequals;
using http::field;

/// Several lines of one name are one list.
std::string list_in(const HttpRequest& request, field name) {
  std::string list;
  for (auto [line, end] = request.equal_range(name); line != end; ++line)
    list.append(list.empty() ? "" : ",").append(line->value());
  return list;
}

bool takes_gzip(const HttpRequest& request) {
  const std::string codings = list_in(request, field::accept_encoding);
  bool takes_any = false;
  for (const auto& [coding, parameters] : http::ext_list(codings)) {
    bool is_wanted = true;
    for (const auto& [name, value] : parameters) {
      if (iequals(name, "q")) is_wanted = value.find_first_not_of("0.") != std::string_view::npos;
    }
    if (iequals(coding, "gzip") || iequals(coding, "x-gzip")) return is_wanted;
    if (coding == "*") takes_any = is_wanted;
  }
  return takes_any;
}

HttpAnswer answer_with(const Page& page, const HttpRequest& request) {
  HttpAnswer answer(static_cast<http::status>(page.status), request.version());
  answer.keep_alive(request.keep_alive());
  answer.set(field::date, fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
  answer.set(field::cache_control, page.never_changes ? "max-age=31536000, immutable" : "no-cache");
  if (!page.gzipped.empty()) answer.set(field::vary, "Accept-Encoding");
  if (!page.digest.empty()) {
    // Weak, since it stands for both encodings.
    const std::string tag = fmt::format("\"{}\"", page.digest);
    answer.set(field::etag, "W/" + tag);
    if (const std::string held = list_in(request, field::if_none_match);
        held == "*" || held.find(tag) != std::string::npos) {
      answer.result(http::status::not_modified);
      return answer;
    }
  }
  const bool is_gzipped = !page.gzipped.empty() && takes_gzip(request);
  const std::string_view body = is_gzipped ? page.gzipped : page.body;
  if (is_gzipped) answer.set(field::content_encoding, "gzip");
  answer.set(field::content_type, page.type);
  answer.set("X-Content-Type-Options", "nosniff");
  answer.set("Content-Security-Policy", "frame-ancestors 'self'");
  answer.content_length(body.size());
  if (request.method() != http::verb::head) answer.body() = {body.data(), body.size()};
  return answer;
}

}  // namespace

std::optional<HttpAnswer> answer_request(const HttpRequest& request, const FindPage& find_page) {
  const auto refuse = [&](int status, std::string_view words) {
    return answer_with({.status = status, .body = words}, request);
  };
  if (request.method() != http::verb::get && request.method() != http::verb::head) {
    HttpAnswer answer = refuse(405, "Only GET and HEAD are served.\n");
    answer.set(field::allow, "GET, HEAD");
    return answer;
  }
  const std::size_t hosts = request.count(field::host);
  if (hosts > 1 || (hosts == 0 && request.version() > 10))
    return refuse(400, "A request needs one Host header.\n");
  // The query is not read, and browsers leave characters in it that the URL grammar forbids.
  const auto target = request.target().substr(0, request.target().find('?'));
  const auto url = target.starts_with('/') ? boost::urls::parse_origin_form(target)
                                           : boost::urls::parse_absolute_uri(target);
  if (!url) return refuse(400, "The address is not valid.\n");
  const std::string path = url->encoded_path().empty() ? "/" : url->path();
  // An offer to upgrade a page, as to HTTP/2, is ignored.
  if (path != "/live") return answer_with(find_page(path), request);

  if (!http::token_list(request[field::upgrade]).exists("websocket")) {
    HttpAnswer answer = refuse(426, "Live games need a WebSocket, which a proxy must pass on.\n");
    answer.set(field::upgrade, "websocket");
    answer.set(field::connection, "upgrade, close");
    return answer;
  }
  // Only browsers name an origin, and a page cannot make them leave it out.
  const std::string host(request[field::host]);
  const auto origin = request[field::origin];
  if (origin.empty() || iequals(origin, "http://" + host) || iequals(origin, "https://" + host))
    return std::nullopt;
  return refuse(403, "A page from another site may not connect.\n");
}

HttpAnswer answer_failure(const boost::system::error_code& failure) {
  Page page{.status = 400, .body = "That is not an HTTP/1.1 request.\n"};
  if (failure == boost::asio::error::operation_aborted)
    page = {.status = 408, .body = "The request took too long.\n"};
  if (failure == http::error::header_limit)
    page = {.status = 431, .body = "The headers are too long. Clearing this site's cookies may help.\n"};
  HttpAnswer answer = answer_with(page, {});
  answer.keep_alive(false);
  return answer;
}

std::string network_of(std::string_view address) {
  namespace ip = boost::asio::ip;
  boost::system::error_code invalid;
  const ip::address parsed = ip::make_address(std::string(address), invalid);
  if (invalid) return "an unknown address";
  if (parsed.is_v4() || parsed.is_loopback()) return parsed.to_string();
  if (parsed.to_v6().is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, parsed.to_v6()).to_string();
  ip::address_v6::bytes_type bytes = parsed.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return ip::address_v6(bytes).to_string();
}

std::string client_of(const HttpRequest& request, const std::string& peer) {
  if (!peer.starts_with("127.") && peer != "::1") return peer;
  // Only the last address is the proxy's own word; a client can send any before it.
  std::string_view last;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line) last = line->value();
  last.remove_prefix(last.find_last_of(", \t") + 1);
  if (last.empty()) return "";
  // Some proxies add the port.
  const auto with_port = boost::urls::parse_authority(last);
  return network_of(with_port ? with_port->host_address() : std::string(last));
}

std::string cause_of_refusal(const http::response_header<>& answer) {
  const unsigned code = answer.result_int();
  const std::string status =
      fmt::format(" (HTTP {} {})", code, std::string_view(obsolete_reason(answer.result())));
  if (code / 100 == 3) return "it redirects to " + std::string(answer[field::location]) + status;
  if (code == 401 || code == 403 || code == 407) return "it does not let you in" + status;
  if (code == 426) return "a proxy in front of it does not pass WebSockets on" + status;
  if (code == 429) return "it has had too many requests" + status;
  if (code >= 502 && code <= 504) return "a proxy answers, but the server behind it does not" + status;
  return "no live server answers at that address" + status;
}

}  // namespace connect4::cli
