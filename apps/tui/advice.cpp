#include "tui/advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "tui/widgets.hpp"

namespace connect4::cli::screen {

std::optional<Action> Advice::update(const std::optional<Board>& board) {
  if (board != board_ || (board && board->moves_played() != board_->moves_played())) {
    board_ = board;
    hint_task_.cancel();
    hint_.reset();
    restart_values();
  }
  values_task_.take();
  const auto found = hint_task_.take();
  if (!found || !*found) return std::nullopt;
  const std::optional<Hint> first = std::exchange(hint_, *found);
  if (!first) find_hint(false);
  return first && first->action() == hint_->action() ? std::nullopt : std::optional(hint_->action());
}

void Advice::ask_for_hint() {
  if (board_ && !hint_ && !hint_task_.is_pending()) find_hint(true);
}

void Advice::find_hint(bool is_first) {
  hint_task_.start([this, is_first, board = board_.value()](const Limits& limits) {
    return hint(context_.solver, board, is_first ? first_look(board.rules(), limits) : limits);
  });
}

void Advice::toggle_values() {
  shows_values_ = !shows_values_;
  restart_values();
}

void Advice::restart_values() {
  values_task_.cancel();
  if (!shows_values_ || !board_) return;
  values_ = ColumnValues(board_->rules());
  values_task_.start([this, board = *board_](const Limits& limits) {
    const auto on_value = [this](Action move, const Value& value) {
      const std::lock_guard lock(values_mutex_);
      values_[move] = value;
    };
    return value_columns(context_.solver, board, limits, on_value).has_value();
  });
}

void Advice::mark(BoardPicture& picture) const {
  if (shows_threats_) picture.note_threats();
  if (!hint_) return;
  picture.has_letters |= hint_->reason.motif == Motif::plan || hint_->reason.motif == Motif::hold;
  if (hint_->action().is_drop()) picture.suggested = hint_->cell;
  picture.threats = hint_->reason.cells;
  picture.supporting = hint_->reason.supporting_cells;
}

void Advice::draw(TextFlow& panel, const Layout& layout) const {
  if (hint_) panel.paragraph("Hint: " + context_.words(message_of(*hint_)));
  if (hint_task_.is_pending()) panel.line((hint_ ? "Looking deeper" : "Looking for a hint") + working_dots());
  const Message threats = shows_threats_ && board_ ? describe_threats(*board_) : Message();
  panel.paragraph(context_.words(threats));
  if (!shows_values_ || !board_)
    return draw_definitions(panel, sentences({hint_ ? hint_->reason.message : Message(), threats}));

  if (hint_) panel.take(1);
  const std::lock_guard lock(values_mutex_);
  const bool is_estimate = std::any_of(values_.begin(), values_.end(), [](const std::optional<Value>& value) {
    return value && value->estimated;
  });
  panel.paragraph(is_estimate ? fmt::format("Values for {}; ? marks an estimate.", symbol(board_->to_move()))
                              : fmt::format("Values for {}, with best play.", symbol(board_->to_move())),
                  kFaint);
  draw_values(panel, layout, *board_, values_, context_.first_column);
}

}  // namespace connect4::cli::screen
