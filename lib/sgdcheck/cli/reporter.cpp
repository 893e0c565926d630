#include "sgdcheck/cli/reporter.hpp"

#include <set>
#include "sgdcheck/check/results_file.hpp"
#include "sgdcheck/int_math/mistakes.hpp"
#include "sgdcheck/report/text.hpp"
#include "sgdcheck/support/interruption.hpp"
#include "sgdcheck/support/spelling.hpp"

namespace sgdcheck {

ExitStatus status_of(const Report& report) {
  if (std::ranges::any_of(report.results, int_math::tells_of_cut_quotient, &Result::reason)) {
    return ExitStatus::bad_usage;
  }
  return report.passes() ? ExitStatus::as_expected : ExitStatus::unexpected;
}

Reporter::Reporter(const Options& options, const Report& planned, std::span<const Lemma> selected)
    : outputs_(options),
      selected_(selected),
      jobs_(options.jobs),
      typed_(planned.selection),
      count_(std::max(selected.size(), planned.results.size())) {
  std::set<const Topic*> topics;
  if (options.baseline_file) {
    baseline_.emplace(*options.baseline_file, planned, selected);
  }
  for (const Lemma& lemma : selected) {
    id_width_ = std::max(id_width_, as_valid_utf8(lemma.id).size());
    topics.insert(topic_of(lemma.id));
  }
  for (const Result& result : planned.results) {
    id_width_ = std::max(id_width_, result.id.size());
    topics.insert(topic_of(result.id));
  }
  topics.erase(nullptr);
  has_headings_ = topics.size() > 1 && planned.command != Command::list;
}

Workers Reporter::workers(const std::string& stage) {
  return {.task = {}, .jobs = jobs_, .on_progress = [this, stage](const Progress& progress) {
            console_.show_progress(stage, progress);
          }};
}

void Reporter::print(const Result& result) {
  if (const Topic* topic = topic_of(result.id);
      has_headings_ && std::exchange(topic_, topic) != topic) {
    console_.print(topic == nullptr ? "\n== Other lemmas\n" : heading_text(*topic));
  }
  const bool was_named = count_ == 1 || std::ranges::count(typed_, result.id) > 0;
  console_.print(result.verdict
                     ? verdict_text(result, id_width_, was_named ? Detail::full : Detail::brief)
                     : listing_text(result, id_width_));
  ++printed_;
}

void Reporter::print_the_rest(const Report& report) {
  while (printed_ < report.results.size()) {
    print(report.results[printed_]);
  }
}

ExitStatus Reporter::finish(Report report) {
  if (baseline_) {
    report.baseline = baseline_->compared_with(report, workers("baseline "));
  }
  report.partial = is_interrupted();
  if (report.partial) {
    // Ctrl-C also ends whatever reads standard output, so the files must not wait for it.
    outputs_.write(report, selected_);
  }
  print_the_rest(report);
  if (report.command != Command::list) {
    console_.print(summary_text(report));
  }
  if (!report.partial) {
    outputs_.write(report, selected_);
  }
  return status_of(report);
}

}  // namespace sgdcheck
