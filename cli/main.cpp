// Reads the command line, and runs one command.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>

#include "checker/support/files.hpp"
#include "cli/commands.hpp"
#include "cli/signals.hpp"
#include "lean-export/read/lean_reader.hpp"

namespace advocate::cli {
namespace {

template <class Value>
std::optional<Value> parsed(const std::string& text) {
  Value value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

struct Declare {
  CLI::App& app;
  const Option& option;

  CLI::Option* operator()(bool* flag) const {
    return app.add_flag(option.names, *flag, option.help);
  }
  CLI::Option* operator()(std::string* text) const {
    return app.add_option(option.names, *text, option.help);
  }
  CLI::Option* operator()(std::vector<std::string>* texts) const {
    return app.add_option(option.names, *texts, option.help)
        ->allow_extra_args(!option.names.starts_with('-'));
  }
  CLI::Option* operator()(const Choice& choice) const {
    return (*this)(choice.value)->check(CLI::IsMember(choice.allowed));
  }
  CLI::Option* operator()(const Number& number) const {
    return reading(fmt::format("a whole number from {} to {}", number.least, number.greatest),
                   [number](const std::string& text) {
                     const std::optional<Int> value = *number.value = parsed<Int>(text);
                     return value && number.least <= *value && *value <= number.greatest;
                   });
  }
  CLI::Option* operator()(const Seconds& seconds) const {
    return reading("a number of seconds above 0", [seconds](const std::string& text) {
      const std::optional<double> value = *seconds.value = parsed<double>(text);
      return value && std::isfinite(*value) && *value > 0;
    });
  }

  CLI::Option* reading(const std::string& expected,
                       const std::function<bool(const std::string&)>& read) const {
    const auto readOrRefuse = [=, names = option.names](const std::string& text) {
      if (!read(text))
        throw InputError(fmt::format("{} must be {}, not `{}`", names, expected, text));
    };
    return app.add_option_function<std::string>(option.names, readOrRefuse, option.help);
  }
};

Option memoryOption(std::optional<Int>& megabytes) {
  return {
      "--memory", Number{&megabytes, 1, 1 << 30},
      "The limit for the whole run, Lean included; by default half of what there is, up to 8192",
      "MB"};
}

void limitMemory(std::optional<Int> megabytes) {
  if (megabytes && heldMemory() == 0)
    throw InputError("memory cannot be limited, since /proc/self/statm is unreadable");
  setMemoryLimit(megabytes ? *megabytes * megabyte : usualMemoryLimit());
}

void reportLackOfMemory() {
  const Int limit = memoryLimit();
  setMemoryLimit(2 * limit);  // The message needs a little.
  report(InputError(fmt::format("out of memory (--memory is {} MB)", limit / megabyte)));
}

// An allocation may also be refused where nothing may be thrown, as in a destructor.
[[noreturn]] void onTerminate() {
  if (memoryExcesses() == 0) __gnu_cxx::__verbose_terminate_handler();
  reportLackOfMemory();
  std::_Exit(codeOf(Exit::inconclusive));
}

void declare(CLI::App& program, const Command& command) {
  CLI::App& app = *program.add_subcommand(command.name, command.summary);
  std::string footer = "Examples:";
  for (const std::string& example : command.examples) footer += "\n  " + example;
  app.footer(footer);
  for (const Option& option : command.options) {
    std::visit(Declare{app, option}, option.target)
        ->required(option.required)
        ->type_name(option.valueName);
  }
}

Exit runProgram(int argc, char** argv) {
  CLI::App program("Counterexamples and cross-checks for the Angel and Devil game in Lean.",
                   "advocate");
  program.set_version_flag("--version", "advocate " ADVOCATE_VERSION);
  program.require_subcommand(0, 1);
  std::vector<Command> commands = allCommands();
  std::optional<Int> memory;
  for (Command& command : commands) {
    command.options.push_back(memoryOption(memory));
    declare(program, command);
  }
  program.footer(
      "`advocate COMMAND --help` shows a command's options, with examples.\n"
      "Exit codes: 0 all is well, 1 refuted or different, 2 unusable input, 3 no verdict.");
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return Exit::success;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{} (see --help)", error.what()));
  }
  limitMemory(memory);
  for (const Command& command : commands) {
    if (!program.got_subcommand(command.name)) continue;
    const Exit exit = command.run(command.stoppable ? stopOnInterrupt() : Stop());
    return anyInputSkipped() ? Exit::unusable : exit;
  }
  printAside(program.help());
  return Exit::unusable;
}

}  // namespace
}  // namespace advocate::cli

int main(int argc, char** argv) {
  using namespace advocate;
  cli::handleSignals();
  std::set_terminate(cli::onTerminate);
  try {
    return cli::codeOf(cli::runProgram(argc, argv));
  } catch (const std::bad_alloc&) {
    cli::reportLackOfMemory();
    return cli::codeOf(cli::Exit::inconclusive);
  } catch (const lean::Unread& failure) {
    cli::report(failure);
    if (failure.cutShort) return cli::codeOf(cli::Exit::inconclusive);
  } catch (const InputError& error) {
    cli::report(error);
  } catch (const Stopped& stopped) {
    cli::report(InputError(stopped.what()));
    return cli::codeOf(cli::Exit::inconclusive);
  } catch (const lean::Unavailable& missing) {
    cli::report(InputError(missing.what()));
    return cli::codeOf(cli::Exit::inconclusive);
  } catch (const std::exception& error) {
    cli::report(InputError(error.what()));
  }
  return cli::codeOf(cli::Exit::unusable);
}
