// Times one search in this process, for bench/search.py. Prints one JSON line for each.
#include <CLI/CLI.hpp>
#include <ctime>
#include <iostream>
#include <nlohmann/json.hpp>

#include "sgdcheck/check/catalogue.hpp"
#include "sgdcheck/check/check.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

template <std::invocable Search>
void print_timed(const Lemma& lemma, const Search& search) {
  const std::clock_t start = std::clock();
  const unsigned evaluations = heartbeat;
  nlohmann::json line = search();
  line["id"] = lemma.id;
  line["cpu_ms"] = 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  line["evaluations"] = heartbeat - evaluations;
  std::cout << line << '\n' << std::flush;
}

// Up to the first certified counterexample, with each marked term tightened alone.
void refute_each_term(const Lemma& lemma, Settings settings) {
  for (const MarkedTerm& term : survey(lemma).terms) {
    settings.only_term = sharp_name(term.line, term.serial).text();
    print_timed(lemma, [&] {
      return nlohmann::json{{"line", term.line},
                            {"refuted", verdict_of(lemma, settings) == Verdict::refuted}};
    });
  }
}

void check_whole(const Lemma& lemma, const Settings& settings) {
  print_timed(lemma, [&] {
    const Result result = check(lemma, settings);
    return nlohmann::json{{"verdict", name_of(*result.verdict)},
                          {"as_expected", result.is_as_expected()},
                          {"cases", result.cases},
                          {"k", result.closest_k.value_or(0)}};
  });
}

int run(int argc, char** argv) {
  std::vector<std::string> selection;
  Settings settings;
  double k = 1;
  CLI::App app("Times the search.");
  app.add_option("what", selection, "Ids or globs")->required();
  app.add_option("--seed", settings.seed);
  app.add_option("--tighten", k, "Below 1, time the refutation of each marked term");
  app.add_flag_callback("--deep", [&] { settings.effort = Effort::deep; });
  CLI11_PARSE(app, argc, argv);

  settings.tighten = Number::as_typed(k);
  for (const Lemma& lemma : select_lemmas(in_proof_order(registered_lemmas()), selection)) {
    k < 1 ? refute_each_term(lemma, settings) : check_whole(lemma, settings);
  }
  return 0;
}

}  // namespace
}  // namespace sgdcheck

int main(int argc, char** argv) {
  try {
    return sgdcheck::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "bench_search: " << error.what() << '\n';
    return 2;
  }
}
