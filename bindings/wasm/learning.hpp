#pragma once

#include "bridge.hpp"
#include "json/learning_json.hpp"

// The fields of the requests about learning, for the page and the worker. These throw the library's errors.
namespace connect4::wasm {

Activity activity_of(const Request& choice);
/// As much of it as `try_card_move` and CardAttempt read.
Card card_in(const Request& card);
Moment now_of(const Request& request);
/// A damaged event counts for nothing.
LearningEvents events_of(const Request& request);
Json lines_of(const LearningEvents& events);

}  // namespace connect4::wasm
