#pragma once

#include "connect4/message.hpp"

namespace connect4::cli {

inline constexpr Phrase<long long> kTooLong{"too_long", "a message may have {0} bytes at most"};
inline constexpr Phrase<> kTooFast{"too_fast", "too many messages came too quickly"};
inline constexpr Phrase<> kServerFull{"server_full", "the server has all the connections that it can take"};
inline constexpr Phrase<> kTooManyConnections{"too_many_connections",
                                              "your address has too many connections"};
inline constexpr Phrase<> kTooManyGames{"too_many_games", "the server has all the games that it can take"};
inline constexpr Phrase<> kTooManyInvitations{
    "too_many_invitations",
    "your address has opened too many games; finish some, or try again in a few minutes"};
inline constexpr Phrase<> kTooManyWatchers{"too_many_watchers", "the game has all the watchers it can take"};
inline constexpr Phrase<> kTooManyAtSeat{"too_many_at_seat", "this seat is open in too many other places"};
inline constexpr Phrase<> kIdle{"idle", "no game was joined in time"};
inline constexpr Phrase<> kNoSuchGame{
    "no_such_game", "there is no such game on this server; it may have expired or been withdrawn"};
inline constexpr Phrase<> kWithdrawn{"no_such_game", "the invitation has been withdrawn"};
inline constexpr Phrase<> kDamagedGame{"damaged_game", "the server cannot read this game from its disk"};
inline constexpr Phrase<> kTooLateToWithdraw{"stale", "somebody has already joined"};
inline constexpr Phrase<> kNotSeated{"not_seated", "only a player can do that"};
inline constexpr Phrase<> kCannotStore{"cannot_store", "the server cannot write to its disk just now"};

}  // namespace connect4::cli
