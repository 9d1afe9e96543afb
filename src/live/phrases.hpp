#pragma once

#include <array>

#include "connect4/message.hpp"

namespace connect4 {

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

inline constexpr Phrase<> kWatching{"watching", "you are watching"};
inline constexpr Phrase<> kMoveOnItsWay{"move_on_its_way", "your move is on its way"};
inline constexpr Phrase<> kAwaitsAnswer{"awaits_answer", "the server has not answered yet"};
inline constexpr Phrase<Message> kCannotBeDone{"cannot_be_done", "That cannot be done: {0}."};

inline constexpr Phrase<> kNoAnswer{"no_answer", "no live server answers"};
inline constexpr Phrase<Message> kNotUnderstood{"not_understood", "the server's answer makes no sense: {0}"};
inline constexpr Phrase<> kOutOfReach{"out_of_reach", "The server is out of reach."};
inline constexpr Phrase<Message> kOutOfReachAs{"out_of_reach", "The server is out of reach: {0}."};
inline constexpr Phrase<Message> kTurnedAway{"turned_away", "The connection was closed, as {0}."};
inline constexpr Phrase<> kTryingAgain{"trying_again", "Trying again..."};
inline constexpr Phrase<> kConnectedAgain{"connected_again", "Connected again."};
inline constexpr Phrase<> kWentBack{"went_back", "The server has gone back to an earlier position."};

inline constexpr Phrase<> kYou{"you", "You"};
inline constexpr Phrase<Player> kUnnamed{"unnamed", "Player {0}"};
inline constexpr Phrase<std::string, Player> kNamed{"named", "{0} ({1})"};

/// The argument is one of the three names above.
using OfSomebody = Phrase<Message>;
inline constexpr OfSomebody kJoined{"joined", "{0} joined."};
inline constexpr OfSomebody kIsAway{"is_away", "{0} is away."};
inline constexpr OfSomebody kIsBack{"is_back", "{0} is back."};
/// By Offer.
inline constexpr std::array kOffered{OfSomebody{"offered_draw", "{0} offered a draw."},
                                     OfSomebody{"offered_takeback", "{0} asked to take a move back."},
                                     OfSomebody{"offered_rematch", "{0} offered a rematch."}};
inline constexpr OfSomebody kDeclined{"declined", "{0} declined."};
inline constexpr OfSomebody kTookBack{"took_back", "{0} took a move back."};
inline constexpr OfSomebody kResigned{"resigned", "{0} resigned."};
inline constexpr OfSomebody kRanOutOfTime{"ran_out_of_time", "{0} ran out of time."};
inline constexpr OfSomebody kWins{"wins", "{0} wins!"};
inline constexpr OfSomebody kToMove{"to_move", "{0} to move."};
inline constexpr OfSomebody kChoosesSide{"chooses_side", "{0} is choosing a side."};
inline constexpr Phrase<Message, Player> kChose{"chose", "{0} chose to play {1}."};
inline constexpr Phrase<long long> kRestarted{"restarted", "Game {0}: the first move changes hands."};
inline constexpr Phrase<> kDrawAgreed{"draw_agreed", "A draw is agreed."};
inline constexpr Phrase<> kLiveDraw{"drawn", "The game is a draw."};
inline constexpr Phrase<> kYouWin{"you_win", "You win!"};
inline constexpr Phrase<> kYourMove{"your_move", "Your move."};
inline constexpr Phrase<> kChooseSide{"choose_side", "Choose your side."};
inline constexpr Phrase<> kSending{"sending", "Sending your move..."};
inline constexpr Phrase<> kBothSeatsTaken{"both_seats_taken", "You are watching, as both seats are taken."};
inline constexpr Phrase<> kSeatAdvice{
    "seat_advice", "If one is yours, open the link in the browser or terminal that you joined with."};

}  // namespace connect4
