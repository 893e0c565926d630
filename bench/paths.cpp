// Path-steps per second of the library's SGD, through the public API. See docs/paths.md.
#include <sys/resource.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <ctime>
#include <iostream>
#include <map>

#include "bench/families.hpp"
#include "sgd/oracles/additive.hpp"
#include "sgdcheck/paths/settings.hpp"
#include "sgdcheck/sgdcheck.hpp"

namespace {

using Vector = sgd::Vector<double>;

enum class Drawing { on_lanes, one_by_one };

struct Workload {
  std::string family = "pseudo-huber";
  bench::Rows rows = bench::Rows::identity;
  int dimension = 8;
  Ensemble paths{.count = 4'096, .horizon = 2'000};
  Drawing drawing = Drawing::on_lanes;
  int repeats = 5;
};

struct Measured {
  double cpu_seconds = HUGE_VAL;
  double wall_seconds = HUGE_VAL;
  double mean_final = 0;
  double mean_largest = 0;
  int paths_on_lanes = 0;
};

// From (1, ..., 1), with noise uniform on [-1, 1]^d and steps (n + 1)^-0.75.
Observed run(const Workload& workload, const sgd::ObjectivePtr<double>& f) {
  const int d = workload.dimension;
  const int M = workload.paths.horizon;
  const GivenOracle<double> oracle(
      sgd::share(sgd::AdditiveOracle<double>(f, sgd::share(sgd::UniformNoise<double>(d, 1)))));
  const Steps<double> eps(sgd::Schedule<double>::power(1, 1, 0.75));
  const Run<double> process = Given<double>::run(oracle, eps, Vector::constant(d, 1));

  const auto norms = [M](const auto& X) {
    const auto largest = maximum(0, M, [&](auto n) { return sq(X(n)); });
    return std::array{sq(X(M)), largest};
  };
  return workload.drawing == Drawing::on_lanes ? observe(process, workload.paths, on_lanes(norms))
                                               : observe(process, workload.paths, norms);
}

// With that of the helpers that have ended.
double cpu_seconds() {
  rusage helpers{};
  getrusage(RUSAGE_CHILDREN, &helpers);
  return 1.0 * std::clock() / CLOCKS_PER_SEC + helpers.ru_utime.tv_sec +
         1e-6 * helpers.ru_utime.tv_usec;
}

// The best of the repeats. Recording and making machine code are timed with the rest.
Measured measure(const Workload& workload) {
  const auto f = bench::objective(workload.family, workload.dimension, workload.rows);
  Measured best;
  for (int repeat = 0; repeat < workload.repeats; ++repeat) {
    const auto wall_start = std::chrono::steady_clock::now();
    const double cpu_start = cpu_seconds();
    const Observed observed = run(workload, f);
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - wall_start;
    best = {std::min(best.cpu_seconds, cpu_seconds() - cpu_start),
            std::min(best.wall_seconds, wall.count()), observed.mean(0), observed.mean(1),
            observed.paths_on_lanes()};
  }
  return best;
}

double path_steps(const Workload& workload) {
  return 1.0 * workload.paths.count * workload.paths.horizon;
}

void print_families(Workload workload) {
  std::cout
      << "| million path-steps per CPU-second | d = 1 | d = 8 | d = 64 |\n|---|---|---|---|\n";
  for (const std::string& family : bench::families()) {
    workload.family = family;
    std::cout << "| " << family;
    for (const int d : {1, 8, 64}) {
      workload.dimension = d;
      std::cout << " | "
                << std::round(path_steps(workload) / measure(workload).cpu_seconds / 1e5) / 10;
    }
    std::cout << " |" << '\n' << std::flush;
  }
}

void print_json(const Workload& workload) {
  const Measured measured = measure(workload);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::cout << R"({"path_steps_per_s": )"
            << std::lround(path_steps(workload) / measured.cpu_seconds)
            << R"(, "path_steps_per_wall_s": )"
            << std::lround(path_steps(workload) / measured.wall_seconds)
            << R"(, "mean_final_norm2": )" << measured.mean_final << R"(, "mean_max_norm2": )"
            << measured.mean_largest << R"(, "cpu_seconds": )" << measured.cpu_seconds
            << R"(, "peak_memory_kb": )" << usage.ru_maxrss << R"(, "paths_on_lanes": )"
            << measured.paths_on_lanes << "}\n";
}

}  // namespace

int main(int argc, char** argv) try {
  Workload workload;
  bool shows_families = false;
  CLI::App app("Path-steps per second of SGD on sqrt(1 + |x|^2), or on another family");
  app.add_option("--paths", workload.paths.count)->check(CLI::PositiveNumber);
  app.add_option("--steps", workload.paths.horizon)->check(CLI::PositiveNumber);
  app.add_option("--repeats", workload.repeats)->check(CLI::PositiveNumber);
  app.add_option("--threads", path_settings().threads)->check(CLI::PositiveNumber);
  app.add_option("--dimension", workload.dimension);
  app.add_option("--family", workload.family)->check(CLI::IsMember(bench::families()));
  app.add_flag("--families", shows_families, "First a table of every family at d = 1, 8 and 64");
  app.add_flag_callback(
      "--dense", [&] { workload.rows = bench::Rows::dense; },
      "A full data matrix, not the identity");
  app.add_flag_callback(
      "--one-by-one", [&] { workload.drawing = Drawing::one_by_one; }, "Without on_lanes");
  const std::map<std::string, InstructionSet> sets{{"portable", InstructionSet::portable},
                                                   {"avx2", InstructionSet::avx2},
                                                   {"avx512", InstructionSet::avx512}};
  app.add_option("--at-most", path_settings().instruction_set, "The best instruction set to use")
      ->transform(CLI::CheckedTransformer(sets));
  CLI11_PARSE(app, argc, argv);

  if (shows_families) {
    print_families(workload);
  }
  print_json(workload);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "bench_paths: " << error.what() << '\n';
  return 2;
}
