#pragma once

#include "connect4/message.hpp"

namespace connect4 {

inline constexpr Phrase<> kBadClock{
    "bad_clock", "a clock starts with 1 second to 180 minutes, and adds 0 to 180 seconds a move"};
inline constexpr Phrase<long long> kBadEvent{"bad_event", "event {0} of the game cannot follow those before"};
inline constexpr Phrase<> kStale{"stale", "the game has moved on since"};
inline constexpr Phrase<> kSeatsTaken{"seats_taken", "both seats are taken"};
inline constexpr Phrase<> kNoOpponent{"no_opponent", "your friend has not joined yet"};
inline constexpr Phrase<> kNotYourTurn{"not_your_turn", "it is not your turn"};
inline constexpr Phrase<> kLiveGameOver{"game_over", "the game is already over"};
inline constexpr Phrase<> kStillPlaying{"still_playing", "the game is not over yet"};
inline constexpr Phrase<> kNoOffer{"no_offer", "there is no offer to answer"};
inline constexpr Phrase<> kAlreadyAsked{"already_asked", "you have asked for that already"};
inline constexpr Phrase<> kNothingToTakeBack{"nothing_to_take_back", "you have no move to take back"};
inline constexpr Phrase<> kSeriesTooLong{"series_too_long",
                                         "this link has had all the play that it can hold; make a new one"};

}  // namespace connect4
