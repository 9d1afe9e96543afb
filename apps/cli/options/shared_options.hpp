#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/options/options.hpp"
#include "connect4/bots.hpp"
#include "connect4/notation.hpp"
#include "connect4/opening.hpp"
#include "connect4/solver.hpp"

/// Groups of options that mean the same in every command. A command holds those it needs as members.
namespace connect4::cli {

/// --size, --connect, --variant and --columns-from.
class RulesOptions {
 public:
  void declare(Options& options);
  /// Without --columns-from.
  void declare_rules(Options& options);
  /// Only --columns-from.
  void declare_numbering(Options& options);

  /// Throws UsageError for a size that the variant does not have.
  Rules rules() const;
  Notation notation() const {
    return {rules(), first_column_, "if yours count from 0, give --columns-from 0"};
  }
  /// True if --size, --connect or --variant was given.
  bool chose_rules() const { return size_ || connect_ || !variant_.empty(); }

 private:
  std::optional<Rules> size_;
  std::optional<int> connect_;
  std::string variant_;
  int first_column_ = 1;
};

/// --opening.
class OpeningOption {
 public:
  void declare(Options& options);
  OpeningRule rule() const { return parse_opening_rule(name_).value_or(OpeningRule::free); }
  bool was_given() const { return !name_.empty(); }

 private:
  std::string name_;
};

/// --threads, --memory, --book, --no-book and the variable CONNECT4_SIMD.
class SolverFlags {
 public:
  void declare(Options& options);
  /// For a command that must not use a book.
  void declare_without_book(Options& options);

  /// Throws UsageError if CONNECT4_SIMD names no path, and Error if --book is unreadable or not for `rules`.
  SolverOptions solver_options(const std::optional<Rules>& rules = std::nullopt) const;

 private:
  int threads_ = SolverOptions().threads;
  int memory_mb_ = static_cast<int>(SolverOptions().memory_mb);
  bool no_book_ = false;
  std::string book_file_;
};

/// Throws UsageError unless `text` is a whole number that fits.
std::uint64_t parse_seed(const std::string& text);

/// --seed.
class SeedOption {
 public:
  void declare(Options& options);

  /// The seed that was given, or else one that is drawn afresh for each run.
  std::uint64_t seed();
  /// For a command that repeats itself by default.
  std::uint64_t seed_or(std::uint64_t fixed) const { return seed_.value_or(fixed); }

 private:
  std::optional<std::uint64_t> seed_;
};

/// --json and --plain, for a command that prints words on a terminal and JSON elsewhere.
class JsonOrPlain {
 public:
  void declare(Options& options, const std::string& json_help,
               const std::string& plain_help = "Words rather than JSON");
  /// Throws UsageError if both were given.
  bool is_json() const;
  bool asks_for_json() const { return json_; }
  bool asks_for_plain() const { return plain_; }

 private:
  bool json_ = false;
  bool plain_ = false;
};

/// Weakest first.
std::vector<std::string> level_names();
/// Throws UsageError, which lists the levels.
Level level_named(const std::string& name);
/// --level; the help gives the target's value as the default.
void declare_level(Options& options, Level& target);

}  // namespace connect4::cli
