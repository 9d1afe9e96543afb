#include "solver/book/builder.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <string>
#include <utility>

#include "connect4/solver.hpp"
#include "layer.hpp"
#include "numbering.hpp"
#include "phrases.hpp"
#include "scores.hpp"

namespace connect4 {
namespace {

using Moves = std::vector<std::uint8_t>;

/// A way to a position, and how much of all good play passes through it.
struct Route {
  Moves moves;
  std::uint64_t traffic = 0;
};
/// By position number.
using Routes = std::map<std::uint64_t, Route>;

/// Good players mostly find the best score, and otherwise keep the outcome; or, when losing, nearly the
/// length.
std::uint64_t appeal(int score, int best) {
  if (score == best) return 8;
  if (outcome_of(score) == outcome_of(best) && (best > 0 || best - score <= 2)) return 4;
  return best - score <= 2 ? 1 : 0;
}

/// The cells from the bottom row up and from the centre outwards. Positions that are neighbours in this order
/// differ only in their least important discs, so the proofs for one serve the next.
std::string reading_order(const Board& board) {
  const int width = board.rules().width();
  std::string cells;
  for (int row = 0; row < std::min(board.rules().height(), board.discs()); ++row) {
    for (int step = 0; step < width; ++step) {
      const Board::Disc disc = board.at({(width / 2) + (step % 2 == 0 ? step / 2 : -(step + 1) / 2), row});
      cells += static_cast<char>(disc ? static_cast<int>(*disc) : 2);
    }
  }
  return cells;
}

}  // namespace

class BookBuilder::State {
 public:
  explicit State(const BookPlan& wanted) : plan(wanted), numbering_(wanted.rules) {
    require_no_variant(plan.rules, "opening books");
    Solver::require_support(plan.rules);
    plan.follow = std::max(plan.follow, plan.depth);
    if (plan.depth < 0 || plan.follow > numbering_.max_discs()) {
      throw Unsupported(book::kDepthOutOfRange(to_string(plan.rules), numbering_.max_discs()));
    }
    for (int discs = 1; discs <= plan.depth; ++discs) {
      if (numbering_.count(discs) / 2 <= kMaxPositions) continue;
      throw Unsupported(book::kTooDeep(to_string(plan.rules), discs - 1));
    }
    scores.resize(plan.follow + 1);
  }

  std::optional<int> find(const Board& board) const {
    if (board.can_win_at_once()) return win_score(plan.rules, board.discs());
    const auto found = scores[board.discs()].find(number(board));
    return found == scores[board.discs()].end() ? std::nullopt : std::optional<int>(found->second);
  }

  std::uint64_t number(const Board& board) const { return numbering_.number(board); }

  Board board_of(const Moves& moves) const {
    Board board(plan.rules);
    for (const int column : moves) board.drop(column);
    return board;
  }

  /// Every unfinished position with `discs` discs, and the traffic of random play.
  const Routes& every_position(int discs) {
    if (complete_.empty()) complete_.push_back(start());
    while (std::ssize(complete_) <= discs) {
      complete_.push_back(extend(complete_.back(), share_evenly));
    }
    return complete_[discs];
  }

  /// The positions one disc beyond the depth that random play reaches most often, of those that need a score.
  Routes after_random_play() {
    Routes routes = extend(every_position(plan.depth), share_evenly);
    std::erase_if(routes, [&](const auto& entry) { return board_of(entry.second.moves).can_win_at_once(); });
    keep_likeliest(routes, plan.common);
    return routes;
  }

  /// The positions one move on from the likeliest ones with `discs - 1` discs.
  Routes after_good_play(int discs) {
    fill_in_by_minimax();
    Routes routes = start();
    for (int ply = 1; ply < discs; ++ply) {
      routes =
          extend(routes, [&](const Board& board, const Route& route) { return share_out(board, route); });
      std::erase_if(routes, [](const auto& entry) { return entry.second.traffic == 0; });
      if (ply >= plan.depth) keep_likeliest(routes, plan.breadth);
    }
    return extend(routes, share_evenly);
  }

  void fill_in_by_minimax() {
    for (int discs = plan.depth; discs >= 0 && !filled_in_; --discs) {
      for (const auto& [key, route] : every_position(discs)) {
        const Board board = board_of(route.moves);
        if (board.can_win_at_once()) continue;
        scores[discs][key] = static_cast<std::int8_t>(discs == plan.depth ? require(board) : best_of(board));
      }
    }
    filled_in_ = true;
  }

  BookPlan plan;
  /// By count of discs, then by position number.
  std::vector<std::map<std::uint64_t, std::int8_t>> scores;

 private:
  /// The traffic that goes on through each column.
  using Shares = std::array<std::uint64_t, Rules::kMaxSide>;

  Routes start() const { return {{number(Board(plan.rules)), Route{{}, std::uint64_t{1} << 56}}}; }

  int require(const Board& board) const {
    if (const std::optional<int> score = find(board)) return *score;
    throw Error(book::kScoreMissing(board.discs()));
  }

  /// The side to move must not win at once, and the plan's depth keeps the board from filling up.
  int best_of(const Board& board) const {
    int best = std::numeric_limits<int>::min();
    for (const Action move : board.legal_moves()) best = std::max(best, -require(board.after(move)));
    return best;
  }

  static Shares share_evenly(const Board& board, const Route& route) {
    Shares shares{};
    shares.fill(route.traffic / board.legal_moves().size());
    return shares;
  }

  Shares share_out(const Board& board, const Route& route) const {
    Shares shares{};
    if (board.can_win_at_once()) return shares;
    const int best = best_of(board);
    std::uint64_t total = 0;
    for (const Action move : board.legal_moves())
      total += shares[move.column] = appeal(-require(board.after(move)), best);
    for (std::uint64_t& share : shares) share *= route.traffic / std::max<std::uint64_t>(total, 1);
    return shares;
  }

  template <class Share>
  Routes extend(const Routes& routes, const Share& share) const {
    Routes next;
    for (const auto& [key, route] : routes) {
      const Board board = board_of(route.moves);
      const Shares shares = share(board, route);
      for (const Action move : board.legal_moves()) {
        const Board after = board.after(move);
        if (after.is_over()) continue;
        Route& onward = next[number(after)];
        onward.traffic += shares[move.column];
        if (!onward.moves.empty()) continue;
        onward.moves = route.moves;
        onward.moves.push_back(static_cast<std::uint8_t>(move.column));
      }
      if (next.size() > kMaxPositions) {
        throw Unsupported(book::kTooBroad(kMaxPositions, board.discs() + 1));
      }
    }
    return next;
  }

  static void keep_likeliest(Routes& routes, int count) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> by_traffic;
    for (const auto& [key, route] : routes) by_traffic.emplace_back(route.traffic, key);
    std::sort(by_traffic.begin(), by_traffic.end());
    for (std::ptrdiff_t index = 0; index < std::ssize(by_traffic) - count; ++index) {
      routes.erase(by_traffic[index].second);
    }
  }

  book::Numbering numbering_;
  std::vector<Routes> complete_;
  bool filled_in_ = false;
};

BookBuilder::BookBuilder(const BookPlan& plan) : state_(std::make_unique<State>(plan)) {}
BookBuilder::~BookBuilder() = default;

std::vector<Moves> BookBuilder::positions(int discs) {
  std::map<std::string, Moves> sorted;
  const auto add = [&](const Routes& routes) {
    for (const auto& [key, route] : routes) {
      const Board board = state_->board_of(route.moves);
      if (board.can_win_at_once()) continue;
      sorted[std::min(reading_order(board), reading_order(board.mirrored()))] = route.moves;
    }
  };
  if (discs == state_->plan.depth) add(state_->every_position(discs));
  if (discs > state_->plan.depth && discs <= state_->plan.follow) add(state_->after_good_play(discs));
  if (discs == state_->plan.depth + 1 && discs <= state_->plan.follow && state_->plan.common > 0)
    add(state_->after_random_play());
  std::vector<Moves> list;
  list.reserve(sorted.size());
  for (auto& [order, moves] : sorted) list.push_back(std::move(moves));
  return list;
}

std::optional<int> BookBuilder::score(const Board& board) const {
  const bool in_plan =
      board.rules() == state_->plan.rules && board.discs() <= state_->plan.follow && !board.is_over();
  return in_plan ? state_->find(board) : std::nullopt;
}

void BookBuilder::add_score(const Board& board, int score) {
  const BookPlan& plan = state_->plan;
  if (board.rules() != plan.rules || board.discs() < plan.depth || board.discs() > plan.follow ||
      board.is_over()) {
    throw Error(book::kInNoStage());
  }
  if (const std::optional<int> known = state_->find(board)) {
    if (*known == score) return;
    throw Error(book::kScoresContradict(score, *known));
  }
  if (!book::is_possible(board, score)) throw Error(book::kImpossibleScore(score));
  state_->scores[board.discs()][state_->number(board)] = static_cast<std::int8_t>(score);
}

std::vector<std::uint8_t> BookBuilder::finish() {
  state_->fill_in_by_minimax();
  const BookPlan& plan = state_->plan;
  book::Bytes bytes(book::kMagic.begin(), book::kMagic.end());
  for (const int field :
       {Book::kVersion, plan.rules.width(), plan.rules.height(), plan.rules.connect(), plan.depth}) {
    book::put_fixed(bytes, field, 1);
  }
  for (const auto& layer : state_->scores) book::Layer::write(layer, bytes);
  book::put_fixed(bytes, book::checksum(bytes), 4);
  return bytes;
}

}  // namespace connect4
