#include "sgdcheck/cli/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "sgdcheck/check/audit.hpp"
#include "sgdcheck/check/case_folder.hpp"
#include "sgdcheck/check/check.hpp"
#include "sgdcheck/check/replay.hpp"
#include "sgdcheck/check/shards.hpp"
#include "sgdcheck/check/workers.hpp"
#include "sgdcheck/cli/compile/lemma_files.hpp"
#include "sgdcheck/cli/reporter.hpp"
#include "sgdcheck/cli/serve.hpp"
#include "sgdcheck/paths/settings.hpp"
#include "sgdcheck/report/text.hpp"
#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/interruption.hpp"

namespace sgdcheck {
namespace {

std::string with_underscores(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
}

// "convex" stands for f.convex, and for any other subject's too.
std::vector<std::string> full_names(const std::vector<std::string>& typed,
                                    std::span<const Result> listing) {
  std::set<std::string> known;
  for (const Result& lemma : listing) {
    known.insert(lemma.assumes.begin(), lemma.assumes.end());
  }
  std::vector<std::string> names;
  for (const std::string& name : typed) {
    const std::size_t before = names.size();
    std::ranges::copy_if(known, std::back_inserter(names), [&](const std::string& full) {
      return with_underscores('.' + full).ends_with(with_underscores('.' + name));
    });
    if (names.size() == before) {
      throw UsageError(fmt::format(
          "--drop: no selected lemma has the hypothesis '{}'; {}", name,
          known.empty() ? "they have none" : fmt::format("they have {}", fmt::join(known, ", "))));
    }
  }
  return names;
}

// An alteration that touches no lemma would pass for a check that it is not.
Settings resolved_settings(const Options& options, std::span<const Lemma> lemmas) {
  Settings settings = options.settings;
  if (options.tightens || !settings.dropped.empty()) {
    const std::vector<Result> listing = Workers{.task = survey, .jobs = options.jobs}.run(lemmas);
    if (options.tightens && std::ranges::none_of(listing, &Result::sharp)) {
      throw UsageError("--tighten: no selected lemma marks a term with sharp()");
    }
    settings.dropped = full_names(settings.dropped, listing);
  }
  return settings;
}

ExitStatus replay_case(const Options& options) {
  const StoredCase stored = read_case_file(options.file);
  if (stored.source.extension() == ".py") {
    throw UsageError(
        fmt::format("{}: run {}, whose gate replays it", options.file, stored.source.string()));
  }
  std::vector<std::string> files = options.selection;
  if (files.empty() && !stored.source.empty()) {
    files.push_back(stored.path.parent_path() / stored.source);
    if (!std::filesystem::exists(files[0])) {
      throw UsageError(
          fmt::format("{}: its lemma was in {}, which is not there; name the file after the case",
                      options.file, files[0]));
    }
  }
  const std::vector<Lemma> lemmas = lemmas_named(files);
  const auto lemma = std::ranges::find(lemmas, stored.id, &Lemma::id);
  if (lemma == lemmas.end()) {
    throw UsageError(
        fmt::format("{}: it is a case of {}, and there is no such lemma", options.file, stored.id));
  }
  const Outputs outputs(options);
  const std::vector<Result> results = Workers{.task = [&](const Lemma& one) {
                                        return replay_result(one, stored);
                                      }}.run({&*lemma, 1});
  if (!results[0].verdict) {
    throw UsageError(
        fmt::format("{} does not fit {}: {}", options.file, stored.id, results[0].reason));
  }
  Console().print(verdict_text(results[0]));
  const Report report{
      .command = Command::replay,
      .settings = {.tighten = stored.conditions.tighten, .dropped = stored.conditions.dropped},
      .results = results};
  outputs.write(report, {});
  return status_of(report);
}

ExitStatus run_lemmas(const Options& options) {
  const std::vector<Lemma> selected = lemmas_named(options.selection);
  const Settings settings = resolved_settings(options, selected);
  Report report{.command = options.command, .selection = options.selection, .settings = settings};
  if (options.shard) {
    report.shard = described(*options.shard, selected);
  }
  Reporter reporter(options, report, selected);
  const std::vector<Lemma> lemmas = share_of(options.shard.value_or(Shard()), selected);
  const bool lists = options.command == Command::list;
  // Read before any search, so that a damaged file is refused at once.
  auto folders = CaseFolder::of_each(lists ? std::span<const Lemma>() : lemmas,
                                     CaseFolder::Saving::counterexamples);

  // Jobs that no lemma takes go to the paths.
  path_settings().threads = options.jobs / std::clamp<int>(lemmas.size(), 1, options.jobs);
  Workers workers = reporter.workers("");
  workers.task = [&](const Lemma& lemma) {
    if (options.command == Command::audit) {
      return audit(lemma, settings, &folders.at(lemma.id));
    }
    return lists ? survey(lemma) : check(lemma, settings, &folders.at(lemma.id));
  };
  workers.on_result = [&](const Result& result) { reporter.print(result); };
  if (!lists) {
    catch_interruptions();
  }
  for (Result& result : workers.run(lemmas)) {
    if (result.verdict || lists) {
      report.results.push_back(std::move(result));
    } else {
      report.unfinished.push_back(result.id);
    }
  }
  return reporter.finish(std::move(report));
}

// The lemmas that the shards ran. Throws UsageError if this program, in this folder, has others.
std::vector<Lemma> lemmas_of(const Merged& merged) {
  const std::string need = "with --baseline or --html, merge needs the lemmas that the shards ran";
  std::vector<Lemma> lemmas;
  try {
    lemmas = lemmas_named(merged.report.selection);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}: {}", need, error.what()));
  }
  if (described({}, lemmas).catalogue != merged.catalogue) {
    throw UsageError(need + ", and those here differ");
  }
  return lemmas;
}

ExitStatus merge(const Options& options) {
  const Merged merged = merge_shards(options.shard_files);
  // Otherwise a change that failed a shard would vanish from the whole.
  if (merged.met_baseline && !options.baseline_file) {
    throw UsageError("the shards were compared with a baseline, so merge needs --baseline too");
  }
  const std::vector<Lemma> lemmas =
      options.baseline_file || options.html_file ? lemmas_of(merged) : std::vector<Lemma>();
  Reporter reporter(options, merged.report, lemmas);
  reporter.print_the_rest(merged.report);
  catch_interruptions();
  return reporter.finish(merged.report);
}

}  // namespace

ExitStatus run_command(const Options& options) {
  switch (options.command) {
    case Command::create:
      write_new_file(options.file);
      Console().print("wrote " + options.file + ", which `sgdcheck check` takes as it is\n");
      return ExitStatus::as_expected;
    case Command::replay:
      return replay_case(options);
    case Command::serve:
      serve_client();
      return ExitStatus::as_expected;
    case Command::merge:
      return merge(options);
    default:
      return run_lemmas(options);
  }
}

}  // namespace sgdcheck
