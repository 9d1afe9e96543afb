#include "captioned_figures.hpp"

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
  std::optional<Caption> caption = parse_caption(text);
  if (!caption || loose_.size() == kMostCaptions) return;
  loose_.push_back({std::move(*caption), is_just_after_figure(), true, trimmed(text).ends_with(':')});
}

void CaptionedFigures::add_words_beside(std::string_view text) {
  std::optional<Caption> caption = parse_caption(text);
  if (caption && next_.size() < kMostCaptions) next_.push_back(std::move(*caption));
}

void CaptionedFigures::add_gap() {
  has_gap_ = true;
  for (Loose& loose : loose_) loose.touches_below = false;
}

void CaptionedFigures::begin(std::vector<PositionRecord>& records) {
  const bool has_own = last_ && !last_->captions.empty();
  for (Loose& loose : std::exchange(loose_, {})) {
    const bool is_under =
        loose.touches_above != loose.touches_below ? loose.touches_above : !has_own && !loose.points_below;
    (last_ && is_under ? last_->captions : next_).push_back(std::move(loose.caption));
  }
  release(records);
}

void CaptionedFigures::add(Figure figure, std::vector<PositionRecord>& records) {
  release(records);
  for (Caption& caption : std::exchange(next_, {})) figure.captions.push_back(std::move(caption));
  last_ = std::move(figure);
  has_gap_ = false;
}

void CaptionedFigures::pause(std::vector<PositionRecord>& records) {
  if (!last_ || answer_) return;
  for (; !loose_.empty() && !loose_[0].points_below; loose_.erase(loose_.begin())) {
    last_->captions.push_back(loose_[0].caption);
  }
  expects_caption_ = !last_->captions.empty();
  answer_ = read_figure(*last_);
  records.push_back(*answer_);
}

bool CaptionedFigures::awaits_more() const {
  return expects_caption_ && last_ && !answer_ && last_->captions.empty() && loose_.empty();
}

void CaptionedFigures::finish(std::vector<PositionRecord>& records) {
  for (Loose& loose : std::exchange(loose_, {})) {
    if (last_) last_->captions.push_back(std::move(loose.caption));
  }
  release(records);
}

void CaptionedFigures::release(std::vector<PositionRecord>& records) {
  if (!last_) return;
  if (!answer_) {
    records.push_back(read_figure(*last_));
  } else if (answer_->position && !last_->captions.empty()) {
    const std::optional<Position> now = read_figure(*last_).position;
    if (!now || now->board != answer_->position->board) {
      records.push_back(PositionRecord::refusal(last_->line, kLateCaption(), Origin::board));
    }
  }
  last_.reset();
  answer_.reset();
}

}  // namespace connect4::formats
