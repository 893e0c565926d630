// None of these is the method that it names, yet each keeps some invariants and lemmas of that
// method in exact arithmetic. Only rounding could refute those.
#include "sgdcheck/gate/experiment.hpp"
#include "sgdcheck/sgdcheck.hpp"
#include "tests/gate/optimisers.hpp"

using optimisers::descend;

// It clips each coordinate by itself.
GATE("off.clip", double, Method::clipping) {
  std::vector<double> x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    std::vector<double> g = job.gradient(x);
    for (double& entry : g) {
      entry = std::clamp(entry, -job.clip, job.clip);
    }
    descend(x, job.rate, g);
  }
  return x;
}

// It never clips, so it passes through far larger numbers than the method. It keeps doubles inside.
GATE("off.unclipped", float, Method::accumulation, Method::clipping) {
  std::vector<double> x(job.x0.begin(), job.x0.end());
  for (int t = 0; t < job.steps; ++t) {
    const std::vector<float> at(x.begin(), x.end());
    int next = 0;
    for (const int size : job.microbatches) {
      std::vector<float> total(x.size());
      for (int k = 0; k < size; ++k) {
        descend(total, -1.0F, job.gradient(next++, at));
      }
      descend<double>(x, 1.0 * job.rate / job.components, {total.begin(), total.end()});
    }
  }
  return {x.begin(), x.end()};
}

// Its rate is 100 times too large, so it magnifies an error far more than the method does.
GATE("off.rate", float, Method::weight_decay) {
  std::vector<float> x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    const std::vector<float> g = job.gradient(x);
    for (std::size_t j = 0; j < x.size(); ++j) {
      x[j] = (1 - 100 * job.rate * job.decay) * x[j] - 100 * job.rate * g[j];
    }
  }
  return x;
}

// It steps as the method does, but asks at another point. Scripted gradients do not notice.
GATE("off.elsewhere", float, Method::gradient_descent) {
  std::vector<float> x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    descend(x, job.rate, job.gradient(std::vector<float>(x.size(), 1)));
  }
  return x;
}

static bool only_clips(Methods methods) { return methods == Methods(Method::clipping); }

// An invariant as a user may write one, on the optimiser's own answers.
INVARIANT("mirror", only_clips) {
  Experiment<Real> run(given);
  Experiment<Real> mirrored = run;
  mirrored.x0 = -run.x0;
  for (Vector& g : mirrored.gradients) {
    g = -g;
  }

  CLAIM(run.result() == -mirrored.result("mirrored, it returns"));
}
