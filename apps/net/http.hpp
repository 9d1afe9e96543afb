#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/span_body.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "net/transport.hpp"

/// What the transport says and understands in HTTP, apart from its sockets.
namespace connect4::cli {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;
using HttpAnswer = boost::beast::http::response<boost::beast::http::span_body<const char>>;

/// Empty if the request may become a WebSocket.
std::optional<HttpAnswer> answer_request(const HttpRequest& request, const FindPage& find_page);
/// For a request that could not be read, or whose time ran out.
HttpAnswer answer_failure(const boost::system::error_code& failure);

/// What counts as one client: an IPv4 address, or an IPv6 /64, which is what a customer gets.
std::string network_of(std::string_view address);
/// See `Listener::on_open`. `peer` is from `network_of`.
std::string client_of(const HttpRequest& request, const std::string& peer);

/// Why an answer to a WebSocket's handshake is not one, as for `Listener::on_close`.
std::string cause_of_refusal(const boost::beast::http::response_header<>& answer);

}  // namespace connect4::cli
