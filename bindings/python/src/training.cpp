#include <cmath>
#include <cstring>
#include <tuple>

#include "bindings.hpp"
#include "connect4/dataset.hpp"
#include "connect4/environments.hpp"
#include "connect4/grade.hpp"
#include "connect4/rating.hpp"
#include "train/kaggle_submission.hpp"

namespace connect4::python {
namespace {

std::vector<Board> boards_of(const std::vector<Position>& positions) {
  std::vector<Board> boards;
  boards.reserve(positions.size());
  for (const Position& position : positions) boards.push_back(position.board);
  return boards;
}

std::span<std::int8_t> room_of(const py::bytearray& bytes) {
  return {reinterpret_cast<std::int8_t*>(PyByteArray_AS_STRING(bytes.ptr())), bytes.size()};
}

/// Python makes its calls take turns.
struct Games {
  ProcessSolver& handle;
  Environments environments;

  void run(const std::function<void(const Limits&)>& work) const {
    environments.searches() ? run_interruptibly({}, work) : run_unlocked([&] { work({}); });
  }

  void reset(
      const std::vector<std::tuple<std::size_t, std::optional<std::uint64_t>, const Position*>>& wanted) {
    std::vector<Environments::Reset> resets;
    resets.reserve(wanted.size());
    for (const auto& [index, seed, start] : wanted)
      resets.push_back({index, seed, start != nullptr ? std::optional(start->board) : std::nullopt});
    run([&, &solver = handle.get()](const Limits& limits) { environments.reset(solver, resets, limits); });
  }

  void step(std::string_view bytes) {
    std::vector<std::int64_t> actions(bytes.size() / sizeof(std::int64_t));
    std::memcpy(actions.data(), bytes.data(), actions.size() * sizeof(std::int64_t));
    run([&, &solver = handle.get()](const Limits& limits) { environments.step(solver, actions, limits); });
  }

  /// The planes and the masks.
  py::tuple observe() const {
    const std::size_t count = environments.states().size();
    const Rules& rules = environments.states().front().board.rules();
    const py::bytearray planes(nullptr, count * rules.cells() * 2);
    const py::bytearray masks(nullptr, count * rules.width());
    run_unlocked([this, planes = room_of(planes), masks = room_of(masks)] {
      environments.write_planes(planes);
      environments.write_masks(masks);
    });
    return py::make_tuple(planes, masks);
  }

  /// All the rewards, then whether each game has ended, then the outcomes.
  py::bytearray results() const {
    const std::size_t count = environments.states().size();
    std::vector<std::int8_t> table(3 * count);
    for (std::size_t index = 0; const Environments::State& state : environments.states()) {
      table[index] = static_cast<std::int8_t>(state.reward);
      table[count + index] = state.ending ? 1 : 0;
      table[(2 * count) + index] = static_cast<std::int8_t>(state.ending.value_or(Outcome::draw));
      ++index;
    }
    return bytes_of(table);
  }
};

Games make_games(ProcessSolver& handle, const py::handle& rules, std::size_t count, std::uint64_t seed,
                 const std::vector<std::pair<std::string, double>>& opponents,
                 const std::optional<std::string>& side, const std::vector<Position>& starts,
                 bool exact_rewards, bool full_column_loses) {
  EnvironmentOptions options{rules_of(rules),
                             count,
                             seed,
                             {},
                             AgentSide::to_move,
                             boards_of(starts),
                             exact_rewards,
                             full_column_loses,
                             handle.get().threads()};
  for (const auto& [name, weight] : opponents) options.opponents.push_back({parse_level(name), weight});
  if (side) options.side = side == "random" ? AgentSide::random : side == "x" ? AgentSide::x : AgentSide::o;
  return {handle, Environments(std::move(options))};
}

DatasetOptions options_of(const py::handle& recipe, const std::vector<Position>& excluded = {}) {
  DatasetOptions options;
  options.rules = rules_of(recipe.attr("rules"));
  options.count = recipe.attr("count").cast<std::size_t>();
  options.seed = recipe.attr("seed").cast<std::uint64_t>();
  if (const auto discs = recipe.attr("discs").cast<std::optional<std::pair<int, int>>>())
    std::tie(options.fewest_discs, options.most_discs) = *discs;
  options.sources.clear();
  for (const std::string& name : recipe.attr("sources").cast<std::vector<std::string>>())
    options.sources.push_back(parse_source(name));
  options.balanced = recipe.attr("balanced").cast<bool>();
  options.splits = recipe.attr("splits").cast<decltype(options.splits)>();
  options.excluded = boards_of(excluded);
  return options;
}

/// A Candidate in types that pickle.
using Offer = std::tuple<std::uint64_t, std::vector<Action>, std::optional<int>>;

std::vector<Offer> draw_offers(ProcessSolver& handle, const py::handle& recipe, std::uint64_t first,
                               std::size_t count, const py::function& on_tick) {
  const DatasetOptions options = options_of(recipe);
  std::vector<Offer> offers;
  const auto draw = [&, &solver = handle.get()](const Limits& limits) {
    for (const auto& [index, moves, outcome] : draw_candidates(solver, options, first, count, limits))
      offers.emplace_back(index, moves, outcome ? std::optional(static_cast<int>(*outcome)) : std::nullopt);
  };
  run_interruptibly({}, draw, [&] { on_tick(); });
  return offers;
}

/// Gathers a maker's rows as the columns of a table.
class DatasetTable {
 public:
  DatasetTable(const py::handle& recipe, const std::vector<Position>& excluded, const std::string& work)
      : maker_(options_of(recipe, excluded), [this](const DatasetRow& row) { add(row); }, work) {}

  std::size_t rows() const { return maker_.rows(); }
  std::uint64_t next_index() const { return maker_.next_index(); }

  void advance(ProcessSolver& handle) {
    run_interruptibly(
        {}, [this, &solver = handle.get()](const Limits& limits) { maker_.advance(solver, limits); });
  }

  std::vector<std::string> select(const std::vector<Offer>& offers, std::size_t drawn) {
    std::vector<Candidate> candidates;
    candidates.reserve(offers.size());
    for (const auto& [index, moves, outcome] : offers)
      candidates.push_back(
          {index, moves, outcome ? std::optional(static_cast<Outcome>(*outcome)) : std::nullopt});
    std::vector<std::string> chosen;
    for (const Position& position : maker_.select(candidates, drawn)) chosen.push_back(notation(position));
    return chosen;
  }

  void record(std::vector<ColumnScores> labels) {
    for (ColumnScores& scores : labels) scores = without_full(scores);
    maker_.record(labels);
  }

  py::tuple table() const {
    return py::make_tuple(moves_, py::bytearray(marks_), bytes_of(scores_), bytes_of(plies_),
                          bytes_of(splits_));
  }

 private:
  static std::string notation(const Position& position) {
    return format_moves(position.moves, {position.board.rules()});
  }

  void add(const DatasetRow& row) {
    moves_.push_back(notation(row.position));
    marks_ += marks_of(row.position.board);
    for (const std::optional<int>& score : row.scores)
      scores_.push_back(static_cast<std::int16_t>(score.value_or(kFull)));
    plies_.push_back(static_cast<std::int16_t>(row.answer().score.plies().value()));
    splits_.push_back(row.split);
  }

  std::vector<std::string> moves_;
  std::string marks_;
  std::vector<std::int16_t> scores_;
  std::vector<std::int16_t> plies_;
  std::vector<Split> splits_;
  /// Last, since it delivers the rows of its work file as it is made.
  DatasetMaker maker_;
};

std::optional<Position> next_question(Rater& rater) {
  const Game* const game = interruptibly({}, [&](const Limits& limits) { return rater.question(limits); });
  if (game == nullptr) return std::nullopt;
  return Position{game->board(), game->moves()};
}

/// The fields of a `Rating`.
py::dict rating_fields(const Rater& rater) {
  const Rating rating = rater.rating();
  py::dict levels;
  for (const Level level : kLevels) {
    const Tally& tally = rating.by_level.at(static_cast<std::size_t>(level));
    levels[py::cast(to_string(level))] =
        result("LevelRecord", elo_of(level), tally.wins, tally.draws, tally.losses);
  }
  const auto row = [](const RatedGame& rated) {
    const MatchGame& played = rated.played;
    return result("RatedGame", to_string(rated.opponent), symbol(played.side), to_string(played.outcome),
                  played.forfeited, format_moves(played.game.moves()));
  };
  return py::dict("elo"_a = rating.elo.value, "lower"_a = rating.elo.lower, "upper"_a = rating.elo.upper,
                  "summary"_a = rating.summary(), "levels"_a = levels,
                  "rows"_a = tuple_of(rating.games, row));
}

KaggleSubmission make_submission(const std::string& python, const std::string& file,
                                 const py::function& start, Seconds timeout) {
  const auto start_process = [start](const std::vector<std::string>& command) {
    const auto bytes = [](const std::string& word) { return py::bytes(word); };
    return [process = start(tuple_of(command, bytes))](const std::string& line, long long milliseconds) {
      return process(line, milliseconds).cast<KaggleSubmission::Heard>();
    };
  };
  std::optional<std::chrono::milliseconds> limit;
  if (timeout) limit.emplace(std::llround(1000 * *timeout));
  return {python, file, start_process, limit};
}

/// A column, or the name of a fault and its message.
py::object submission_move(KaggleSubmission& submission, const Position& position) {
  try {
    return py::cast(submission.move(game_of(position)));
  } catch (const AgentFault& fault) {
    return py::make_tuple(to_string(fault.fault()), fault.what());
  }
}

}  // namespace

void bind_training(py::module_& module) {
  module.attr("MAX_DATASET_ROWS") = DatasetOptions::kMostRows;
  module.attr("MAX_RATED_GAMES") = RatingOptions::kMostGames;
  py::class_<Games>(module, "Environments")
      .def(py::init(&make_games), py::keep_alive<1, 2>())
      .def("reset", &Games::reset)
      .def("reseed",
           [](Games& self, std::size_t index, std::uint64_t seed) { self.environments.reseed(index, seed); })
      .def("step", &Games::step)
      .def("observe", &Games::observe)
      .def("results", &Games::results)
      .def("marks", [](const Games& self, std::size_t index) {
        return py::bytes(marks_of(self.environments.states()[index].board));
      });
  module.def("draw_candidates", draw_offers);
  py::class_<DatasetTable>(module, "DatasetMaker")
      .def(py::init<const py::handle&, const std::vector<Position>&, const std::string&>())
      .def("rows", &DatasetTable::rows)
      .def("advance", &DatasetTable::advance)
      .def("next_index", &DatasetTable::next_index)
      .def("select", &DatasetTable::select)
      .def("record", &DatasetTable::record)
      .def("table", &DatasetTable::table);
  py::class_<KaggleSubmission>(module, "Submission")
      .def(py::init(&make_submission))
      .def("move", submission_move)
      .def("close", &KaggleSubmission::end_process);
  py::class_<Rater>(module, "Rater")
      .def(py::init([](ProcessSolver& handle, int games, std::uint64_t seed) {
             return std::make_unique<Rater>(handle.get(), RatingOptions{games, seed});
           }),
           py::keep_alive<1, 2>())
      .def("question", next_question)
      .def("answer", &Rater::answer)
      .def("games_played", &Rater::games_played)
      .def("fields", rating_fields);
}

}  // namespace connect4::python
