// Makes subjects of the optimisers that GATE and GATE_CLASS name.
#include "sgdcheck/gate/gated_optimiser.hpp"
#include "sgdcheck/gate/host.hpp"
#include "sgdcheck/gate/terms.hpp"

namespace sgdcheck {
namespace {

Description with_terms(Description subject, const GateTerms& terms, const Methods& methods) {
  subject.knobs = knobs_of(methods);
  for (const Knob& knob : terms.knobs) {
    const auto same = std::ranges::find(subject.knobs, knob.name, &Knob::name);
    (same == subject.knobs.end() ? subject.knobs.emplace_back() : *same) = knob;
  }
  if (methods.has(Method::unnamed)) {
    subject.configurations = {{}};
    subject.left_out[subject.owns_its_loop ? "long-run" : "update"] = "it names no method";
  } else {
    subject.configurations = {{.formula = Formula{methods}}};
  }
  for (const std::string& check : terms.skipped) {
    subject.left_out[check] = "skipped";
  }
  return subject;
}

Trace unless_it_throws(const std::invocable auto& run) {
  try {
    return run();
  } catch (const std::exception& error) {
    return {Trace::Ending::threw, error.what()};
  } catch (...) {
    return {Trace::Ending::threw, "something that is not a std::exception"};
  }
}

class LoopSubject final : public Subject {
 public:
  LoopSubject(const Gate& gate, const GateTerms& terms)
      : Subject(with_terms({.owns_its_loop = true,
                            .formats = {gate.format()},
                            .of_scalars = gate.format(),
                            .most_rank = 1,
                            .most_tensors = 1,
                            .plans = 600},
                           terms, gate.methods)),
        gate_(gate) {}

  [[nodiscard]] Trace run(const Plan& plan) const override {
    return unless_it_throws([&] { return trace_of(perform(gate_, task_of(plan)), plan); });
  }

 private:
  static Task task_of(const Plan& plan) {
    const TensorPlan& tensor = plan.tensors[0];
    const auto filled = [&](const Pattern& pattern) {
      Coordinates entries(tensor.size());
      for (std::size_t j = 0; j < entries.size(); ++j) {
        entries[j] = pattern[j % pattern.size()];
      }
      return entries;
    };
    Task task{{.steps = plan.steps}, tuning_of(plan.groups[0]), filled(tensor.x0)};
    for (int step = 0; step < plan.steps; ++step) {
      task.gradients.push_back(filled(tensor.gradient(step)));
    }
    return task;
  }

  // The point after a step is the one at which the next gradient is taken.
  static Trace trace_of(const Transcript& seen, const Plan& plan) {
    if (std::ssize(seen.asked) != plan.steps || std::ssize(seen.queries) != plan.steps) {
      return {Trace::Ending::refused, "it does not ask for one gradient in each step"};
    }
    std::vector<double> path;
    for (const Transcript::Query& query : std::span(seen.queries).subspan(1)) {
      path.insert(path.end(), query.x.begin(), query.x.end());
    }
    path.insert(path.end(), seen.returned.begin(), seen.returned.end());
    return {.paths = {std::move(path)}};
  }

  Gate gate_;
};

class ClassSubject final : public Subject {
 public:
  ClassSubject(Description its, Trace (*run_here)(const Plan&))
      : Subject(std::move(its)), run_here_(run_here) {}

  [[nodiscard]] Trace run(const Plan& plan) const override {
    return Host::current() == nullptr ? unless_it_throws([&] { return run_here_(plan); })
                                      : Host::current()->run(plan);
  }

 private:
  Trace (*run_here_)(const Plan&);
};

bool add_gate(GateEntry entry, const char* file, int line) {
  Lemma& lemma = registered_lemmas().emplace_back(
      Lemma{.file = file, .line = line, .id = entry.id, .role = LemmaRole::gate});
  if (entry.loop) {
    lemma.optimiser = std::make_shared<GatedOptimiser>(*entry.loop);
  }
  lemma.gate = std::make_shared<GateEntry>(std::move(entry));
  return true;
}

}  // namespace

bool register_gate(const char* id, const GateTerms& terms, Gate::AnyAdapter adapter,
                   const char* file, int line) {
  const Gate gate{terms.methods, adapter};
  const auto* code =
      std::visit([](auto one) { return reinterpret_cast<const void*>(one); }, adapter);
  return add_gate({id, terms, std::make_shared<LoopSubject>(gate, terms), code, gate}, file, line);
}

bool register_gate(const char* id, const GateTerms& terms, Description description,
                   Trace (*run)(const Plan&), const char* file, int line) {
  const Methods methods = terms.methods == Methods() ? Methods(Method::unnamed) : terms.methods;
  const auto subject =
      std::make_shared<ClassSubject>(with_terms(std::move(description), terms, methods), run);
  return add_gate({id, terms, subject, reinterpret_cast<const void*>(run)}, file, line);
}

}  // namespace sgdcheck
