#include "captioned_figures.hpp"

#include <algorithm>
#include <utility>

#include "formats/text.hpp"

namespace connect4::formats {
namespace {

constexpr std::size_t kMostCaptions = 16;
constexpr Phrase<> kLateCaption{
    "late_caption",
    "the answer for this board does not hold, since its caption came later; put the caption above it"};

}  // namespace

void CaptionedFigures::add_words(std::string_view text) {
  std::optional<Caption> caption = caption_beside(text);
  const bool is_right_under = is_just_after_figure() && !std::exchange(has_words_, true);
  if (!caption) return;
  // Many programs end a board with the mark of the side to move.
  if (const std::optional<Mark> mark = lone_mark(text); mark && is_right_under) {
    caption->role = Caption::Role::to_move;
    caption->subjects = {*mark};
  }
  if (loose_.size() == kMostCaptions) loose_.pop_back();
  loose_.push_back({std::move(*caption), is_just_after_figure(), true, trimmed(text).ends_with(':')});
}

void CaptionedFigures::add_words_beside(std::string_view text) {
  std::optional<Caption> caption = caption_beside(text);
  // This program's prompt stands before the board that its answer leads to.
  if (!caption || text.find(" enter move:") != std::string_view::npos) return;
  if (next_.size() >= kMostCaptions) next_.pop_back();
  next_.push_back(std::move(*caption));
}

void CaptionedFigures::add_gap() {
  has_gap_ = true;
  for (Loose& loose : loose_) loose.touches_below = false;
}

void CaptionedFigures::begin(std::vector<PositionRecord>& records) {
  const auto is_clear = [](const Caption& caption) { return caption.role != Caption::Role::unclear; };
  const bool has_own = last_ && std::any_of(last_->captions.begin(), last_->captions.end(), is_clear);
  for (Loose& loose : std::exchange(loose_, {})) {
    const bool is_under =
        loose.touches_above != loose.touches_below ? loose.touches_above : !has_own && !loose.points_below;
    // A bare mark between two boards may belong to either, or count them.
    if (loose.touches_below && lone_mark(loose.caption.words)) loose.caption.role = Caption::Role::unclear;
    // Words that were not understood may be about either.
    const bool is_either = loose.caption.role == Caption::Role::unclear &&
                           loose.touches_above == loose.touches_below && !loose.points_below;
    if (last_ && (is_under || is_either)) last_->captions.push_back(loose.caption);
    if (!last_ || !is_under || is_either) next_.push_back(std::move(loose.caption));
  }
  release(records);
}

void CaptionedFigures::add(Figure figure, std::vector<PositionRecord>& records) {
  release(records);
  for (Caption& caption : std::exchange(next_, {})) figure.captions.push_back(std::move(caption));
  last_ = std::move(figure);
  has_gap_ = has_words_ = false;
}

void CaptionedFigures::withdraw(Message cause) {
  if (last_) *last_ = {last_->line, {}, std::move(cause)};
}

void CaptionedFigures::pause(std::vector<PositionRecord>& records) {
  if (!last_ || answer_) return;
  for (; !loose_.empty() && !loose_[0].points_below; loose_.erase(loose_.begin())) {
    last_->captions.push_back(loose_[0].caption);
  }
  expects_caption_ = !last_->captions.empty();
  answer_ = answer(records);
}

bool CaptionedFigures::awaits_more() const {
  return expects_caption_ && last_ && !answer_ && last_->captions.empty() && loose_.empty();
}

void CaptionedFigures::finish(std::vector<PositionRecord>& records) {
  for (Loose& loose : std::exchange(loose_, {})) {
    if (last_) last_->captions.push_back(std::move(loose.caption));
  }
  release(records);
  is_in_planes_ = false;
}

PositionRecord CaptionedFigures::answer(std::vector<PositionRecord>& records) {
  const bool follows_plane = is_in_planes_ && is_plane(*last_);
  PositionRecord record =
      follows_plane ? PositionRecord::refusal(last_->line, kPlanes()) : read_figure(*last_, options_);
  is_in_planes_ = record.cause.id == kPlanes.id && is_plane(*last_);
  if (!follows_plane) records.push_back(record);
  return record;
}

void CaptionedFigures::release(std::vector<PositionRecord>& records) {
  if (!last_) return;
  if (!answer_) {
    answer(records);
  } else if (answer_->position && (!last_->captions.empty() || last_->layouts.empty())) {
    const std::optional<Position> now = read_figure(*last_, options_).position;
    if (!now || now->board != answer_->position->board) {
      records.push_back(PositionRecord::refusal(last_->line, kLateCaption(), Origin::board));
    }
  }
  last_.reset();
  answer_.reset();
}

}  // namespace connect4::formats
