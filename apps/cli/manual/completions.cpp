#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/manual/manual.hpp"
#include "report/lists.hpp"

namespace connect4::cli::manual {
namespace {

using Option = Options::Option;

bool takes_path(const Option& option) { return option.value_name == "FILE" || option.value_name == "DIR"; }

std::string words_of(const Option& option) { return fmt::format("{}", fmt::join(option.suggestions, " ")); }

/// "book" for "book build", and nothing for "solve".
std::string_view group_of(const Topic& topic) {
  const std::size_t space = topic.entry.name.find(' ');
  return topic.entry.name.substr(0, space == std::string_view::npos ? 0 : space);
}

std::string_view last_word(const Topic& topic) {
  return topic.entry.name.substr(topic.entry.name.find(' ') + 1);
}

Topics members_of(std::string_view group, Topics topics) {
  std::erase_if(topics, [&](const Topic& topic) { return group_of(topic) != group; });
  return topics;
}

/// With a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
  return joined(text, "", [&](char letter) {
    return special.find(letter) == std::string_view::npos ? std::string{letter} : std::string{'\\', letter};
  });
}

std::string in_quotes(std::string_view text) { return '"' + escaped(text, "\"$\\") + '"'; }

std::string bash_case(const Topic& topic) {
  std::string values;
  std::string flags = "--help";
  std::string arguments;
  for (const Option& option : topic.options) {
    const std::string offer = takes_path(option) ? "paths=1" : "offer=" + in_quotes(words_of(option));
    if (option.is_positional()) {
      arguments = offer;
      continue;
    }
    flags += fmt::format(" {}", fmt::join(option.spellings(), " "));
    if (option.kind != Option::Kind::flag) values += fmt::format("        {}) {} ;;\n", option.names, offer);
  }
  return fmt::format(
      "    \"{} \"*)\n      flags={}\n      case $previous in\n{}        *) {} ;;\n      esac ;;\n",
      topic.entry.name, in_quotes(flags), values, arguments);
}

std::string zsh_specifications(const Option& option) {
  const std::string action = takes_path(option)           ? "_files"
                             : option.suggestions.empty() ? " "
                                                          : "(" + words_of(option) + ")";
  if (option.is_positional()) {
    return in_quotes((option.kind == Option::Kind::list ? "*:" : ":") + option.names + ":" + action);
  }
  std::string rest = "[" + escaped(option.help, "[]:") + "]";
  if (option.kind == Option::Kind::optional_value) rest += ':';
  if (option.kind != Option::Kind::flag) rest += ":" + option.value_name + ":" + action;
  return joined(option.spellings(), " ", [&](const std::string& name) { return in_quotes(name + rest); });
}

std::string zsh_menu(const Topics& commands) {
  const std::string items = joined(commands, "\n      ", [](const Topic& topic) {
    return in_quotes(fmt::format("{}:{}", last_word(topic), topic.entry.summary));
  });
  return "local -a names=(\n      " + items + ")\n    _describe command names";
}

std::string fish_lines(const Topic& topic) {
  std::string lines = fmt::format("complete -c connect4 -n \"__connect4_at {}\" -a {} -d {}\n",
                                  group_of(topic), last_word(topic), in_quotes(topic.entry.summary));
  for (const Option& option : topic.options) {
    if (option.is_positional() && !takes_path(option) && option.suggestions.empty()) continue;
    lines += fmt::format("complete -c connect4 -n \"__connect4_in {}\"", topic.entry.name);
    if (!option.is_positional()) {
      for (const std::string& name : option.spellings()) {
        lines += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      }
      if (option.kind != Option::Kind::flag) lines += takes_path(option) ? " -r" : " -x";
      lines += " -d " + in_quotes(option.help);
    }
    if (!option.suggestions.empty()) lines += " -a " + in_quotes(words_of(option));
    lines += takes_path(option) ? " -F\n" : "\n";
  }
  return lines;
}

}  // namespace

std::string bash_completion(const Topics& topics) {
  std::string cases;
  for (const Topic& topic : topics) {
    if (topic.entry.make != nullptr) {
      cases += bash_case(topic);
    } else {
      cases += fmt::format("    \"{} \") offer={} ;;\n", topic.entry.name,
                           in_quotes(joined(members_of(topic.entry.name, topics), " ", last_word)));
    }
  }
  return fmt::format(R"sh(_connect4() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} flags=--help offer= paths=
  case "${{COMP_WORDS[*]:1:COMP_CWORD - 1}} " in
    " ") flags="--help --version" offer={} ;;
{}  esac
  if [[ $word == -* ]]; then
    offer=$flags
  elif [[ $paths ]]; then
    compopt -o default
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word")
}}
complete -F _connect4 connect4
)sh",
                     in_quotes(joined(members_of("", topics), " ", last_word)), cases);
}

std::string zsh_completion(const Topics& topics) {
  std::string cases;
  for (const Topic& topic : topics) {
    if (topic.entry.make == nullptr) {
      cases += fmt::format("  \"{} \")\n    {} ;;\n", topic.entry.name,
                           zsh_menu(members_of(topic.entry.name, topics)));
    } else {
      cases += fmt::format(
          "  \"{0} \"*)\n    shift {1} words\n    (( CURRENT -= {1} ))\n    _arguments \"--help[Print the "
          "help]\" \\\n      {2} ;;\n",
          topic.entry.name, group_of(topic).empty() ? 1 : 2,
          joined(topic.options, " \\\n      ", zsh_specifications));
    }
  }
  return fmt::format(
      "#compdef connect4\n\ncase \"${{words[2,CURRENT - 1]}} \" in\n  \" \")\n    {} ;;\n{}esac\n",
      zsh_menu(members_of("", topics)), cases);
}

std::string fish_completion(const Topics& topics) {
  return R"sh(function __connect4_at
  set -l words (commandline -opc)
  test "$words[2..]" = "$argv"
end
function __connect4_in
  set -l words (commandline -opc)
  string match -q -- "$argv *" "$words[2..] "
end
complete -c connect4 -f
complete -c connect4 -l help -d "Print the help"
complete -c connect4 -n __connect4_at -l version -d "Print the version"
)sh" + joined(topics, "", fish_lines);
}

}  // namespace connect4::cli::manual
