// What holds of every correct optimiser, whatever the objective. These run only under a gate.
#include "sgdcheck/gate/experiment.hpp"
#include "sgdcheck/sgdcheck.hpp"

namespace {

bool is_named(Methods methods) { return !methods.has(Method::unnamed); }
bool samples(Methods methods) { return methods.samples(); }
bool reshuffles(Methods methods) { return methods.has(Method::reshuffling); }
bool accumulates(Methods methods) { return methods.has(Method::accumulation) && is_named(methods); }
bool decays(Methods methods) {
  return methods.has(Method::weight_decay) && !methods.has(Stage::clipping) &&
         !methods.has(Stage::answer) && !methods.samples() && is_named(methods);
}

bool has_no_memory(Methods methods) { return !methods.any_has(&MethodTraits::has_memory); }

bool keeps_minimisers(Methods methods) { return methods.all_have(&MethodTraits::keeps_minimisers); }

double length_of(const Coordinates& g) {
  return std::sqrt(std::inner_product(g.begin(), g.end(), g.begin(), 0.0));
}

// The optimiser's answer with its own decay switched off.
Coordinates with_decay_by_hand(const OptimiserRun& seen) {
  Task task = seen.task();
  const double decay = std::exchange(task.tuning.decay, 0);
  Coordinates x = task.x0;
  for (task.steps = 1; task.steps <= seen.task().steps; ++task.steps) {
    for (int i = 0; i < task.components; ++i) {
      Coordinates& g = task.gradients[(task.steps - 1) * task.components + i];
      for (std::size_t j = 0; j < g.size(); ++j) {
        g[j] += decay * x[j];
      }
    }
    x = seen.answer_to(task);
  }
  return x;
}

}  // namespace

INVARIANT("steps") {
  Experiment<Real> run(given);

  int gradients_needed = run.steps * gradients_per_step(run.gate.methods, run);
  int gradients_asked_for = 0;
  run.try_widths(Sweep::last_width, [&](const OptimiserRun& seen) {
    gradients_asked_for = std::ssize(seen.asked);
    return gradients_asked_for == gradients_needed;
  });
  CLAIM(gradients_asked_for == gradients_needed);
}

// Every point that it asks about, and the one that it returns, is the method's.
INVARIANT("update", is_named) {
  Experiment<Real> run(given);

  auto [distance_from_method, rounding] =
      run.gap(Sweep::every_width, "the method", &OptimiserRun::departure);
  CLAIM(distance_from_method <= rounding);
}

// x0 minimises f + decay |x|^2 / 2 + l1 |x|_1, so the run stays there.
INVARIANT("fixed-point", keeps_minimisers) {
  Experiment<Real> run(given, Experiment<Real>::Gradients::zero);
  // Momentum and Adam rescale the gradient, and not what is applied beside it.
  if (run.gate.methods.has(Stage::scaling) || run.gate.methods.has(Stage::update)) {
    run.tuning.l1 = 0;
    run.tuning.decay *= run.gate.methods.has(Method::weight_decay) ? 1 : 0;
    if (run.gate.methods.has(Method::l1_proximal) ||
        run.gate.methods.has(Method::decoupled_weight_decay)) {
      given.note("in this run, l1 and any decoupled decay", 0);
    }
  }
  Vector g = -run.tuning.decay * run.x0;
  for (int j = 0; j < g.size(); ++j) {
    g[j] -= run.tuning.l1 * sign(run.x0[j]);
  }
  given.note("every gradient", g);
  std::ranges::fill(run.gradients, g);

  auto [distance_moved, rounding] =
      run.gap(Sweep::last_width, "it started at", [&](const OptimiserRun& seen) {
        given.assume(length_of(seen.task().gradients[0]) <= seen.task().tuning.clip);
        return seen.departure_from(seen.task().x0);
      });
  CLAIM(distance_moved <= rounding);
}

INVARIANT("split", accumulates) {
  Experiment<Real> run(given);

  auto [difference, rounding] =
      run.gap(Sweep::last_width, "in one microbatch", [](const OptimiserRun& seen) {
        Task whole = seen.task();
        whole.microbatches = {whole.components};
        return seen.departure_from(seen.answer_to(whole));
      });
  CLAIM(difference <= rounding);
}

INVARIANT("resume", has_no_memory) {
  Experiment<Real> run(given);
  given.assume(run.steps > 1);
  int stop = given.index("stop", 1, run.steps - 1);

  auto [difference, rounding] =
      run.gap(Sweep::last_width, "when stopped and resumed", [&](const OptimiserRun& seen) {
        Task first = seen.task();
        Task rest = seen.task();
        first.steps = stop;
        rest.steps -= stop;
        rest.gradients.erase(rest.gradients.begin(),
                             rest.gradients.begin() + stop * run.components);
        rest.x0 = seen.answer_to(first);
        return seen.departure_from(seen.answer_to(rest));
      });
  CLAIM(difference <= rounding);
}

// Weight decay is the same as decay x added to each gradient.
INVARIANT("decay", decays) {
  Experiment<Real> run(given);

  auto [difference, rounding] = run.gap(
      Sweep::last_width, "with the decay in its gradients",
      [](const OptimiserRun& seen) { return seen.departure_from(with_decay_by_hand(seen)); });
  CLAIM(difference <= rounding);
}

INVARIANT("epochs", reshuffles) {
  Workload workload = given_workload(given);
  std::vector<int> asked = components_asked(gate_of(given), workload);
  given.note("it asks for", asked);

  for (int draw = 0; draw < std::ssize(asked); ++draw) {
    auto epoch = std::span(asked).first(draw + 1).subspan(draw - draw % workload.components);
    int visits_in_this_epoch = std::ranges::count(epoch, asked[draw]);
    CLAIM(visits_in_this_epoch == 1);
  }
}

// Over the optimiser's seeds, no pattern of draws is likelier than the method makes it.
INVARIANT("order", samples, only_sampled) {
  int n = given.index("components", 2, 4);
  std::vector<std::pair<int, int>> pattern;
  Real chance = 1;
  for (int k = 0, step = -1, length = given.index("draws", 1, 3); k < length; ++k) {
    step = given.index(indexed("step", k), step + 1, step + 2 * n);
    int component = given.index(indexed("component", k), 0, n - 1);
    int left = n;
    for (auto [earlier, taken] : pattern) {
      if (reshuffles(gate_of(given).methods) && earlier / n == step / n) {
        given.assume(taken != component);
        --left;
      }
    }
    pattern.emplace_back(step, component);
    chance /= left;
  }

  CLAIM(chance_of_draws<Real>(gate_of(given), n, pattern) <= chance);
  // A slight bias favours only a few patterns, which a search would seldom draw.
  auto likeliest = likeliest_draws(gate_of(given), n, pattern);
  for (auto [step, component] : likeliest) {
    given.note(indexed("likeliest at step", step), component);
  }
  CLAIM(chance_of_draws<Real>(gate_of(given), n, likeliest) <= chance);
}
