#include "sgdcheck/cli/reporter.hpp"

#include "sgdcheck/int_math/mistakes.hpp"
#include "sgdcheck/report/json.hpp"
#include "sgdcheck/report/text.hpp"
#include "sgdcheck/run/interruption.hpp"

namespace sgdcheck {

ExitStatus status_of(const Report& report) {
  if (std::ranges::any_of(report.results, int_math::tells_of_cut_quotient, &Result::reason)) {
    return ExitStatus::bad_usage;
  }
  return report.passes() ? ExitStatus::as_expected : ExitStatus::unexpected;
}

Reporter::Reporter(const Options& options, const Report& planned, std::span<const Lemma> selected)
    : outputs_(options), selected_(selected), jobs_(options.jobs) {
  if (options.baseline_file) {
    baseline_.emplace(*options.baseline_file, planned, selected);
  }
  for (const Lemma& lemma : selected) {
    id_width_ = std::max(id_width_, as_valid_utf8(lemma.id).size());
  }
  for (const Result& result : planned.results) {
    id_width_ = std::max(id_width_, result.id.size());
  }
}

Workers Reporter::workers(const std::string& stage) {
  return {.task = {}, .jobs = jobs_, .on_progress = [this, stage](const Progress& progress) {
            console_.show_progress(stage, progress);
          }};
}

void Reporter::print(const Result& result) {
  console_.print(result.verdict ? verdict_text(result, id_width_)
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
