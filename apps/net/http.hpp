#pragma once

#include <cstddef>
#include <string>

#include "net/network.hpp"

struct lws;

/// The HTTP half of the network. Functions that return an int return what a libwebsockets callback must.
namespace connect4::cli::http {

/// What is left of an answer. libwebsockets keeps one for each connection, and starts it as zeros.
struct Unsent {
  const char* bytes;
  std::size_t size;
};

int start_answer(lws* connection, const Page& page, Unsent& unsent);
int go_on_answering(lws* connection, Unsent& unsent);
/// Lets a request become a WebSocket, or refuses it.
int check_upgrade(lws* connection, std::string_view protocol);
/// See `Listener::on_open`.
std::string client_of(lws* connection);

}  // namespace connect4::cli::http
