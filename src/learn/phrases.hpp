#pragma once

#include <string>

#include "connect4/message.hpp"

namespace connect4::learn {

// clang-format off

// The progress file.
inline constexpr Phrase<long long> kTooLarge{"progress_too_large", "a progress file has at most {0} MB"};
inline constexpr Phrase<std::string> kNotProgress{"not_progress", "it is not a progress file, whose first line is '{0}'"};
inline constexpr Phrase<long long, long long> kNewerVersion{"newer_progress", "it is version {0} of the progress file, and this program reads up to {1}"};
inline constexpr Phrase<long long, Message> kAtLine{"progress_line", "line {0}: {1}"};
inline constexpr Phrase<> kFewWords{"event_cut_short", "an event is a time, a kind, a subject, a number and perhaps themes"};
inline constexpr Phrase<std::string, std::string> kBadWord{"bad_event_word", "'{0}' is not {1}"};

// Lessons.
inline constexpr Phrase<std::string, long long> kNoSuchLesson{"no_such_lesson", "there is no lesson '{0}'; give a name from the list, or a number from 1 to {1}"};
inline constexpr Phrase<long long> kNoSuchStep{"no_such_step", "that lesson has only {0} steps"};
inline constexpr Phrase<Player> kToPlay{"to_play", "{0} to play."};
inline constexpr Phrase<Player> kKeepTheWin{"keep_the_win", "{0} to play and keep the win."};
inline constexpr Phrase<arg::Columns> kTheseWin{"these_win", "Now {0:column|columns} {0} {0:wins|win}."};
inline constexpr Phrase<long long> kSoManyWin{"so_many_win", "Now {0} {0:column wins|columns win}."};
inline constexpr Phrase<arg::Columns> kTheseAreRight{"these_are_right", "{0:Column|Columns} {0} {0:is|are} best."};

// Repeats and openings.
inline constexpr Phrase<> kMissedBefore{"missed_before", "You missed this one before."};
inline constexpr Phrase<> kErredHere{"erred_here", "You went wrong here in a game."};
inline constexpr Phrase<> kSlippedHere{"slipped_here", "You went wrong here in the opening trainer."};
inline constexpr Phrase<> kNothingMissed{"nothing_missed", "There is nothing to repeat. Puzzles that you miss, and errors from your reviews, come back here."};
inline constexpr Phrase<long long> kNothingDue{"nothing_due", "That is all for now. {0} {0:position comes|positions come} back later."};
inline constexpr Phrase<Player, long long> kDrillOpening{"drill_opening", "Play {1} sound moves as {0}."};
inline constexpr Phrase<arg::Columns> kKeepsToLine{"keeps_to_line", "Column {0} keeps to the line, though another holds out longer."};
inline constexpr Phrase<arg::Moves> kAlongLine{"along_line", "I follow the line {0} for as long as you do."};

// What to do next.
inline constexpr Phrase<long long> kRepeatDue{"repeat_due", "Repeat {0} missed {0:position|positions}"};
inline constexpr Phrase<std::string> kStartLesson{"start_lesson", "Start the lesson: {0}"};
inline constexpr Phrase<std::string> kResumeLesson{"resume_lesson", "Go on with the lesson: {0}"};
inline constexpr Phrase<std::string> kPractiseTheme{"practise_theme", "Practise the theme {0}"};
inline constexpr Phrase<> kSolveRated{"solve_rated", "Solve puzzles at your rating"};

// clang-format on

}  // namespace connect4::learn
