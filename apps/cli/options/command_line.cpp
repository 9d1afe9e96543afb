#include "cli/options/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/io/console.hpp"
#include "connect4/version.hpp"
#include "formats/text.hpp"

namespace connect4::cli {
namespace {

/// CLI11 splits a value such as "[4,4,5,3]" at its commas. This byte, which no argument has, hides the
/// bracket.
constexpr char kGuard = '\0';

void add_option(CLI::App& app, const Options::Option& option) {
  using Kind = Options::Option::Kind;
  if (option.kind == Kind::flag) {
    app.add_flag_callback(option.names, [set = option.set] { set(""); }, option.help);
    return;
  }
  const auto set_each = [option](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) option.set(value.substr(0, value.find(kGuard)));
    } catch (const Error& error) {
      throw UsageError(option.spellings().back() + ": " + error.what());
    }
    return true;
  };
  CLI::Option* added = app.add_option(option.names, set_each, option.help);
  added->required(option.is_required);
  if (option.kind == Kind::list) {
    added->expected(0, CLI::detail::expected_max_vector_size)->allow_extra_args()->option_text("...");
    return;
  }
  added->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  if (option.kind == Kind::optional_value) {
    added->expected(0, 1)->option_text("[" + option.value_name + "]");
  } else {
    added->option_text(option.is_positional() ? " " : option.value_name);
  }
}

std::string examples_footer(std::string_view examples) {
  std::string footer = examples.find('\n') == std::string_view::npos ? "Example:\n  " : "Examples:\n  ";
  for (const char letter : examples) footer += letter == '\n' ? "\n  " : std::string(1, letter);
  return footer;
}

/// The parser for the command table. If a command is named, the others are left out, which starts it sooner.
class CommandLine {
 public:
  CommandLine(std::span<const CommandEntry> entries, const std::string& first_word) {
    app_.set_version_flag("--version", "connect4 " + std::string(version()), "Print the version and exit");
    app_.require_subcommand(1);
    app_.get_formatter()->column_width(28);
    app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
    for (const CommandEntry& entry : entries) {
      if (first_word.starts_with('-') || entry.name.substr(0, entry.name.find(' ')) == first_word)
        add(entry, first_word);
    }
    app_.footer(
        examples_footer("connect4                      the start menu\n"
                        "connect4 play --second easy   play the computer\n"
                        "connect4 solve 4455           who wins after these moves?\n"
                        "connect4 solve --help         more about one command"));
  }

  ExitStatus run(std::vector<std::string> arguments) {
    const std::string help_command =
        "connect4 " + (commands_.empty() ? "" : arguments.front() + " ") + "--help";
    try {
      std::reverse(arguments.begin(), arguments.end());
      for (std::string& argument : arguments) {
        if (argument.starts_with('[') && argument.ends_with(']')) argument += kGuard;
      }
      app_.parse(arguments);
    } catch (const CLI::CallForVersion& call) {
      print_line(call.what());
      return ExitStatus::success;
    } catch (const CLI::Success&) {
      print(app_.help());
      return ExitStatus::success;
    } catch (const CLI::ParseError& error) {
      throw UsageError(printable(error.what(), 200) + " (see " + help_command + ")");
    }
    for (const auto& [parser, command] : commands_) {
      if (parser->parsed()) return command->run();
    }
    throw UsageError("no command was given (see " + help_command + ")");
  }

 private:
  void add(const CommandEntry& entry, const std::string& first_word) {
    const std::string name(entry.name);
    const std::size_t space = name.find(' ');
    CLI::App* const parent = space == std::string::npos ? &app_ : app_.get_subcommand(name.substr(0, space));
    CLI::App* const parser = parent->add_subcommand(name.substr(space + 1), std::string(entry.summary));
    parser->group(std::string(space == std::string::npos ? entry.audience : "Commands"))
        ->footer(examples_footer(entry.examples));
    parser->require_subcommand(entry.make == nullptr ? 1 : 0);
    if (entry.make == nullptr || name.substr(0, space) != first_word) return;

    Options options;
    commands_.emplace_back(parser, entry.make()).second->declare(options);
    for (const Options::Option& option : options.all()) add_option(*parser, option);
  }

  CLI::App app_{"Connect Four: games, a coach and an exact solver.", "connect4"};
  std::vector<std::pair<CLI::App*, std::unique_ptr<Command>>> commands_;
};

}  // namespace

ExitStatus run_command_line(std::span<const CommandEntry> commands, std::vector<std::string> arguments) {
  if (arguments.empty()) arguments = {"--menu"};
  if (arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const std::string word = arguments.front();
  const bool is_about_program = word == "-h" || word == "--help" || word == "--version";
  const auto is_named = [&](const CommandEntry& entry) { return entry.name == word; };
  if (!is_about_program && word.starts_with('-')) {
    arguments.emplace(arguments.begin(), commands.front().name);
  } else if (!is_about_program && std::none_of(commands.begin(), commands.end(), is_named)) {
    throw UsageError("there is no command '" + printable(word) + "' (see connect4 --help)");
  }
  CommandLine command_line(commands, arguments.front());
  return command_line.run(std::move(arguments));
}

}  // namespace connect4::cli
