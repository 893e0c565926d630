#include "sgdcheck/cli/options.hpp"

#include <CLI/CLI.hpp>
#include <charconv>
#include <random>

#include "sgdcheck/check/workers.hpp"

namespace sgdcheck {
namespace {

constexpr int most_jobs = 1024;
constexpr int most_shards = 100'000;

// CLI11's own conversions take "010" as octal, wrap "-1" around and accept "nan".
template <class T>
T number_in(const std::string& option, const std::string& text, T low, T high,
            const std::string& rule) {
  T value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() ||
      !(low <= value && value <= high)) {
    throw CLI::ValidationError(option, "'" + text + "' is not " + rule);
  }
  return value;
}

void add_text_option(CLI::App& command, const std::string& name, const std::string& placeholder,
                     const std::string& help, const std::function<void(const std::string&)>& take) {
  command.add_option_function<std::string>(name, take, help)->type_name(placeholder);
}

void add_file_option(CLI::App& command, const std::string& name, const std::string& help,
                     std::optional<std::string>& file) {
  add_text_option(command, name, "FILE", help, [&file, name](const std::string& path) {
    if (path.empty()) {
      throw CLI::ValidationError(name, "the file's name is empty");
    }
    file = path;
  });
}

void add_result_files(CLI::App& command, Options& options) {
  add_file_option(command, "--json", "Also write the results to this file", options.json_file);
  add_file_option(command, "--junit", "Also write them as JUnit XML", options.junit_file);
}

CLI::App& add_bare_command(CLI::App& app, Command which, const std::string& name,
                           const std::string& help, Options& options) {
  return *app.add_subcommand(name, help)->callback([&options, which] { options.command = which; });
}

void add_run_options(CLI::App& command, Options& options) {
  add_text_option(
      command, "--jobs", "N", "Lemmas to run at once; by default one for each usable core",
      [&](const std::string& text) {
        options.jobs = number_in("--jobs", text, 1, most_jobs,
                                 "a whole number from 1 to " + std::to_string(most_jobs));
      });
  add_result_files(command, options);
  add_file_option(command, "--html", "Also write a self-contained page to this file",
                  options.html_file);
}

CLI::App& add_command(CLI::App& app, Command which, const std::string& name,
                      const std::string& help, Options& options) {
  CLI::App& command = add_bare_command(app, which, name, help, options);
  command
      .add_option("what", options.selection,
                  "Ids, globs such as 'convex.*', or .cpp files; all built-in lemmas if none")
      ->type_name("");
  add_run_options(command, options);
  return command;
}

void add_baseline(CLI::App& command, Options& options) {
  add_file_option(
      command, "--baseline",
      "Also fail on a changed verdict, a lost lemma or lost power since this --json file",
      options.baseline_file);
}

Shard shard_in(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) {
    throw CLI::ValidationError("--shard", "'" + text + "' is not I/N, such as 1/4");
  }
  const int count = number_in("--shard", text.substr(slash + 1), 1, most_shards,
                              "a number of shards from 1 to " + std::to_string(most_shards));
  return {number_in("--shard", text.substr(0, slash), 1, count,
                    "a shard from 1 to " + std::to_string(count)),
          count};
}

void add_gate_options(CLI::App& command, Options& options) {
  add_baseline(command, options);
  add_text_option(command, "--shard", "I/N",
                  "Run only part I of N, from 1; `merge` joins the parts",
                  [&](const std::string& text) {
                    options.shard = shard_in(text);
                    if (command.get_option("--seed")->results() == CLI::results_t{"random"}) {
                      throw CLI::ValidationError(
                          "--shard",
                          "with --seed random each shard would draw its own seed, and merge would "
                          "refuse them; draw one number and give it to all");
                    }
                  });
}

void add_search_options(CLI::App& command, Settings& settings) {
  add_text_option(
      command, "--seed", "N|random", "The seed; 1 by default", [&](const std::string& text) {
        settings.seed = text == "random" ? std::random_device()()
                                         : number_in<std::uint64_t>(
                                               "--seed", text, 0, UINT64_MAX,
                                               "'random' or a whole number from 0 to 2^64 - 1");
      });
  add_text_option(
      command, "--effort", "quick|normal|deep", "How long to search; normal by default",
      [&](const std::string& text) {
        const std::map<std::string, Effort> efforts{
            {"quick", Effort::quick}, {"normal", Effort::normal}, {"deep", Effort::deep}};
        if (!efforts.contains(text)) {
          throw CLI::ValidationError("--effort", "'" + text + "' is not quick, normal or deep");
        }
        settings.effort = efforts.at(text);
      });
}

void add_alterations(CLI::App& command, Options& options) {
  add_text_option(command, "--tighten", "K",
                  "Strengthen each sharp term by the factor K, such as 0.99",
                  [&](const std::string& text) {
                    options.settings.tighten = Number::as_typed(
                        number_in("--tighten", text, 1e-6, 1.0, "a number from 0.000001 to 1"));
                    options.tightens = true;
                  });
  command
      .add_option("--drop", options.settings.dropped,
                  "Do without a hypothesis that `list` shows; may be repeated")
      ->type_name("HYPOTHESIS")
      ->allow_extra_args(false);
}

CLI::App& add_file_command(CLI::App& app, Command which, const std::string& name,
                           const std::string& help, const std::string& file, Options& options) {
  CLI::App& command = add_bare_command(app, which, name, help, options);
  command.add_option(file, options.file)->required()->type_name("");
  return command;
}

}  // namespace

std::variant<Options, ExitStatus> parse_options(int argc, const char* const* argv) {
  Options options;
  options.jobs = usable_cores();
  CLI::App app("Searches for counterexamples to the lemmas of SGD convergence proofs.", "sgdcheck");
  app.footer(
      "Exit status: 0 if every verdict is as expected, 1 if one is not or the baseline is\nnot "
      "met, 2 for bad usage or input.");
  app.set_version_flag("--version", SGDCHECK_VERSION);
  app.require_subcommand(0, 1);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return std::string("sgdcheck: ") + error.what() +
           "\nRun with --help for the commands and their options.\n";
  });
  add_command(app, Command::list, "list", "Show each lemma with its hypotheses", options);
  CLI::App& check = add_command(app, Command::check, "check",
                                "Search for a counterexample to each lemma", options);
  add_search_options(check, options.settings);
  add_alterations(check, options);
  add_gate_options(check, options);
  CLI::App& audit =
      add_command(app, Command::audit, "audit",
                  "Show how sharp each constant is, and which hypotheses are needed", options);
  add_search_options(audit, options.settings);
  add_gate_options(audit, options);
  CLI::App& replay = add_file_command(app, Command::replay, "replay", "Evaluate a saved case again",
                                      "CASE.json", options);
  replay
      .add_option("FILE.cpp", options.selection,
                  "The lemma's file, if not the one that the case names")
      ->type_name("");
  add_result_files(replay, options);
  add_file_command(app, Command::create, "new", "Write a first lemma to a new file", "FILE.cpp",
                   options);
  CLI::App& merge = add_bare_command(app, Command::merge, "merge",
                                     "Join the results of every shard of one run", options);
  merge.add_option("RESULTS.json", options.shard_files, "The --json file of each shard")
      ->required()
      ->type_name("");
  add_run_options(merge, options);
  add_baseline(merge, options);
  // Only the Python client calls it, so the help leaves it out.
  add_bare_command(app, Command::serve, "serve", "", options).group("");
  try {
    app.parse(argc, argv);
    // Checked here so that a misspelt command is named, and not reported as a missing one.
    if (app.get_subcommands().empty()) {
      throw CLI::RequiredError("a command");
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitStatus::as_expected : ExitStatus::bad_usage;
  }
  return options;
}

}  // namespace sgdcheck
