#include "sgdcheck/check/baseline.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <set>

#include "sgdcheck/check/audit.hpp"
#include "sgdcheck/check/case_folder.hpp"
#include "sgdcheck/check/results_file.hpp"
#include "sgdcheck/gate/expansion.hpp"
#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/files.hpp"
#include "sgdcheck/support/spelling.hpp"

namespace sgdcheck {
namespace {

// Whether the selection would take the lemma if it still existed. Files alone ask for every lemma,
// since otherwise a deleted file would take its lemmas away unnoticed.
bool asks_for(std::span<const std::string> selection, const Result& lemma) {
  const auto is_file = [](const std::string& what) { return names_cxx_file(what); };
  const auto names_it = [&](const std::string& what) {
    using Path = std::filesystem::path;
    return is_file(what) ? Path(what).filename() == Path(lemma.file).filename()
                         : fnmatch(what.c_str(), lemma.id.c_str(), 0) == 0;
  };
  return std::ranges::all_of(selection, is_file) || std::ranges::any_of(selection, names_it);
}

std::vector<Change> gone_from(const Report& stored, std::span<const std::string> selection) {
  std::set<std::string> existing;
  for (const Lemma& lemma : with_gates_expanded(registered_lemmas())) {
    existing.insert(as_valid_utf8(lemma.id));
  }
  std::vector<Change> gone;
  for (const Result& result : stored.results) {
    if (!existing.contains(result.id) && asks_for(selection, result)) {
      gone.push_back({result.id, result.file.empty()
                                     ? "it has disappeared"
                                     : "it has disappeared; it was in " + result.file});
    }
  }
  return gone;
}

// Empty if there is none.
std::string change_of_verdict(const Result& before, const Result& now) {
  if (before.verdict != now.verdict) {
    return fmt::format("its verdict was {}, and is now {}{}{}", name_of(*before.verdict),
                       name_of(*now.verdict), now.reason.empty() ? "" : ": ", now.reason);
  }
  return before.expected == now.expected
             ? ""
             : fmt::format("it was expected to be {}, and is now expected to be {}",
                           name_of(before.expected), name_of(now.expected));
}

std::string alterations_or_none(const Settings& settings) {
  const std::string text = alterations_text(settings);
  return text.empty() ? "no --tighten or --drop" : text;
}

}  // namespace

Baseline::Baseline(const std::string& file, const Report& planned, std::span<const Lemma> selected)
    : stored_(read_json_report(file)),
      selected_(selected),
      gone_(gone_from(stored_, planned.selection)) {
  if (stored_.shard) {
    throw UsageError(fmt::format("{}: it is only shard {}/{} of a run; merge the shards first",
                                 file, stored_.shard->index, stored_.shard->count));
  }
  if (alterations_text(stored_.settings) != alterations_text(planned.settings)) {
    throw UsageError(fmt::format("{}: it was made with {}, and this run has {}", file,
                                 alterations_or_none(stored_.settings),
                                 alterations_or_none(planned.settings)));
  }
  const auto is_stored = [&](const Lemma& lemma) {
    return result_for(as_valid_utf8(lemma.id)) != nullptr;
  };
  if (gone_.empty() && std::ranges::none_of(selected, is_stored)) {
    throw UsageError(file + ": it holds none of the selected lemmas, so nothing would be compared");
  }
}

const Result* Baseline::result_for(const std::string& id) const {
  const auto found = std::ranges::find(stored_.results, id, &Result::id);
  return found == stored_.results.end() ? nullptr : &*found;
}

Comparison Baseline::compared_with(const Report& report, Workers workers) const {
  Comparison comparison{.changes = gone_};
  std::vector<Lemma> still_held;
  std::map<std::string, std::pair<const Result*, const Result*>> before_and_now;
  for (const Lemma& lemma : selected_) {
    const auto now = std::ranges::find(report.results, as_valid_utf8(lemma.id), &Result::id);
    if (now == report.results.end()) {
      continue;
    }
    const Result* before = result_for(now->id);
    if (before == nullptr) {
      comparison.added.push_back(now->id);
      continue;
    }
    ++comparison.compared;
    if (const std::string change = change_of_verdict(*before, *now); !change.empty()) {
      comparison.changes.push_back({now->id, change});
    } else if (now->verdict == Verdict::held) {
      still_held.push_back(lemma);
      before_and_now[lemma.id] = {before, &*now};
    }
  }
  comparison.outside = std::ssize(stored_.results) - comparison.compared - std::ssize(gone_);

  const auto folders = CaseFolder::of_each(still_held, CaseFolder::Saving::never);
  workers.task = [&](const Lemma& lemma) {
    const auto [before, now] = before_and_now.at(lemma.id);
    Result losses = Result::of(lemma);
    losses.remarks =
        powers_lost_since(lemma, *before, stored_.settings, *now, folders.at(lemma.id));
    return losses;
  };
  for (const Result& losses : workers.run(still_held)) {
    for (const std::string& loss : losses.remarks) {
      comparison.changes.push_back({losses.id, "it lost power: " + loss});
    }
    if (losses.verdict == Verdict::error) {
      comparison.changes.push_back({losses.id, "its power could not be tested: " + losses.reason});
    }
  }
  return comparison;
}

}  // namespace sgdcheck
